// The dungeon exercise, rule by rule.

const STATEMENTS = {
  starts: 'The game starts every time.',
  'start-square': 'The player starts neither in a wall nor on gold.',
  look: "LOOK prints the 5×5 squares around the player, with 'P' in the middle.",
  'look-edges': "LOOK shows squares off the map as '#'.",
  move: 'MOVE goes one square that way. North is up.',
  'move-letters': 'MOVE takes the letter N, S, E or W.',
  'letter-case': 'Commands work in any letter case.',
  wall: 'A move into a wall fails, and the player stays.',
  'map-stays': 'Only picking up gold changes the map.',
  hello:
    'HELLO prints the gold to win. In the coursework it never goes down, and in the classic game it does.',
  gold: 'GOLD prints the gold that the player owns.',
  pickup: 'PICKUP on gold adds one to the gold owned, and leaves floor.',
  'pickup-nothing': 'PICKUP on any other square fails, and adds nothing.',
  winning:
    'The coursework is won by QUIT on an exit, and the classic game by stepping on one. The ending tells a win from a loss.',
  'enough-gold': 'Leaving by an exit with just the gold to win is a win.',
  'surplus-gold': 'Leaving by an exit with more than the gold to win is a win.',
  'too-little-gold': 'With too little gold an exit is only floor, and QUIT on it loses.',
  'quit-off-exit': 'QUIT away from an exit loses, even with enough gold.',
  'bot-step': 'There is a bot, and it moves at most one square in a turn.',
  'bot-wall': 'The bot never enters a wall.',
  'no-crash': 'The program neither crashes nor hangs during a game.',
} as const;

export type RuleId = keyof typeof STATEMENTS;

export const RULES = Object.entries(STATEMENTS).map(([id, statement]) => ({ id: id as RuleId, statement }));

export type Variant = 'coursework' | 'classic';
