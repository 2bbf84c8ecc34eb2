// Decides what the panel shows of a dungeon, and what the fog hides.
import type { Setting } from '../../core/game';
import { type Grid, NOWHERE, pointOf } from '../../core/grid/grid';
import type { Choices, Settings } from '../../core/play';
import { DIMMED, HIDDEN } from '../../core/tiles';
import type { Actor, Stat, View } from '../../core/view';
import type { DungeonBoard } from './board';
import { adviceFor, describeDungeon } from './describe';
import { LOOKED, LOOKED_GOLD, NEAR, NEAR_GOLD } from './dungeon';
import { isInSight, SIGHT_RADIUS } from './look';
import { lootOf } from './rules';
import type { DungeonState } from './state';
import { Tile } from './tiles';

const SIGHTS = {
  nearby: 'The 5×5 squares around the player, with explored squares dimmed.',
  looked: 'Only what LOOK has shown.',
  everything: 'The whole map and the bot, for map makers.',
};
type Sight = keyof typeof SIGHTS;

export const SIGHT_SETTING: Setting = {
  name: 'sight',
  description: 'How much of a dungeon the panel shows.',
  values: SIGHTS,
};

export function sightIn(settings: Settings | undefined): Sight {
  if (!settings) return 'everything';
  return Object.hasOwn(SIGHTS, settings.sight) ? (settings.sight as Sight) : 'nearby';
}

export function viewDungeon(state: DungeonState, sight: Sight): View {
  const { grid, position, win, seed, choices } = state;
  const showsLoot = choices.bot === 'looter' && sight === 'everything';
  const loot: Stat[] = showsLoot
    ? [{ icon: 'robot', label: "Bot's gold", value: String(lootOf(position)) }]
    : [];
  const view: View = {
    width: grid.width,
    height: grid.height,
    tileAt: visibleTiles(state, sight),
    actors: actorsAt(grid, position.player, visibleBot(state, sight)),
    stats: [
      { icon: 'star-full', label: 'Gold', value: `${position.gold} of ${win}` },
      ...loot,
      { icon: 'symbol-numeric', label: 'Seed', value: String(seed), isSeed: true },
    ],
    sightRadius: sight === 'everything' ? undefined : SIGHT_RADIUS,
    advice: adviceFor(state),
    describe: () => describeDungeon(view, state),
  };
  return view;
}

/** Shows the map with only the actors that it fixes. A game would place the others by its seed. */
export function previewDungeon(
  { size, dungeon: { grid, player, bot, saved } }: DungeonBoard,
  choices?: Choices,
): View {
  const actors = actorsAt(grid, player, (saved?.choices ?? choices)?.bot === 'none' ? NOWHERE : bot);
  return { ...size, tileAt: (square) => grid.tiles[square], actors, stats: [] };
}

function actorsAt(grid: Grid, player: number, bot: number): Actor[] {
  const actors: Actor[] = [];
  if (player !== NOWHERE) actors.push({ tile: Tile.Player, ...pointOf(grid, player) });
  if (bot !== NOWHERE) actors.push({ tile: Tile.Bot, ...pointOf(grid, bot) });
  return actors;
}

/** A scene asks for every square, so what depends only on the sight is decided once. */
function visibleTiles(state: DungeonState, sight: Sight): View['tileAt'] {
  const { grid, seen } = state;
  if (sight === 'everything') return (square) => grid.tiles[square];
  const [explored, hadGold] = sight === 'nearby' ? [NEAR, NEAR_GOLD] : [LOOKED, LOOKED_GOLD];
  return (square) => {
    if (!(seen[square] & explored)) return HIDDEN;
    const tile = seen[square] & hadGold ? Tile.Coin : grid.tiles[square];
    const lit = (sight === 'nearby' || state.justLooked) && isInSight(grid, state.position.player, square);
    return lit ? tile : tile | DIMMED;
  };
}

/** Returns where the player sees the bot, or `NOWHERE`. LOOK shows the bot where it stood before its own turn. */
function visibleBot({ grid, position: { player, bot }, justLooked }: DungeonState, sight: Sight): number {
  if (sight === 'everything' || bot.square === player) return bot.square;
  const square = sight === 'nearby' ? bot.square : justLooked?.bot;
  return square !== undefined && square !== NOWHERE && isInSight(grid, player, square) ? square : NOWHERE;
}
