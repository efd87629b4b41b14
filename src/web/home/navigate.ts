export function linkTo(campaign: string): string {
  return `#/${encodeURIComponent(campaign)}`;
}

export function openCampaign({ id }: { readonly id: string }): void {
  location.hash = linkTo(id);
}
