export interface ExportedFile {
  readonly name: string;
  readonly text: string;
}
