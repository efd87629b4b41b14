import type { Luck } from "../../../common/luck.js";
import { drawn, type SiteMap } from "../map.js";
import type { WrittenPoint } from "../point.js";
import type { Room, Story, Theme } from "./theme.js";

const WORST_DANGER = 6;

/** Deals the rooms into columns of two or three, each a move deeper than the last. */
function inColumns(rooms: readonly Room[], luck: Luck): Room[][] {
  if (!rooms.length) return [];
  const size = rooms.length === 4 ? 2 : luck.between(2, 3);
  return [luck.shuffled(rooms.slice(0, size)), ...inColumns(rooms.slice(size), luck)];
}

/** Each room opens off the nearest in the column before, so that no links cross. Some also join a neighbor. */
function linksOf(row: number, column: readonly Room[], before: readonly Room[], luck: Luck): string[] {
  const across = ((row + 0.5) / column.length) * before.length;
  const nearest = before.filter((_, index) => Math.abs(index + 0.5 - across) <= 0.5);
  const neighbor = luck.percent(40) ? column[row - 1] : undefined;
  return [...nearest, ...(neighbor ? [neighbor] : [])].map(([name]) => name);
}

/** A map of `size` points, which has every room that the story's rite needs and grows worse toward the depths. */
export function floorPlan(theme: Theme, story: Story, size: number, luck: Luck): SiteMap {
  const isNeeded = ([name]: Room): number => Number(story.errands.some(({ at }) => at === name));
  const chosen = luck.shuffled(theme.rooms, isNeeded).slice(0, size - 2);
  const rooms = theme.rooms.filter((room) => chosen.includes(room));
  const columns = [[theme.entrance], ...inColumns(rooms, luck), [theme.depths]];
  const dangerOf = (room: Room): number =>
    room === theme.depths ? WORST_DANGER : Math.ceil((theme.rooms.indexOf(room) + 1) / 2);
  const points = columns.flatMap((column, depth) =>
    column.map((room, row): WrittenPoint => {
      const [name, notes] = room;
      return {
        name,
        notes,
        danger: dangerOf(room),
        links: linksOf(row, column, columns[depth - 1] ?? [], luck),
      };
    }),
  );
  return drawn({ points, entrance: theme.entrance[0], depths: theme.depths[0] });
}
