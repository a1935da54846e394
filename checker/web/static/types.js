// The shapes that Python sends (offers.py, evening.py) and that the page keeps. Only tsc reads this.

/** @import {Rulings, Score} from "./ruling-types.js" */

/**
 * @typedef {{version: string, mostBytes: number, downloads: Record<string, number> | null,
 *   languages: Record<string, {words: Record<string, string>, groups: {id: string, title: string}[],
 *   rooms: Room[]}>}} Setup
 * @typedef {{id: string, name: string, written: string, hint: string, seats: number[],
 *   usualSeats: number, draws: boolean, rules: HouseRule[], offers: Record<number, Offer>}} Room
 * @typedef {{keys: {card: string, label: string}[], dealt: number, usuallyHeld: number, mostHeld: number,
 *   questions: Question[], asksCards: boolean, bombSizes: number[], card: string[]}} Offer
 * @typedef {{name: string, group: string, label: string, about: string, usual: string,
 *   control: "switch" | "choice" | "number" | "money" | "deck", values: {value: string, label: string}[]}} HouseRule
 * @typedef {{what: string, of: "table" | "player" | "loser", label: string, says: string[], counted: boolean,
 *   onlyOne: boolean}} Question
 */

/**
 * @typedef {object} Table
 * @property {string} room
 * @property {string[]} players those who play now
 * @property {Record<string, string>} rules
 * @property {string} base
 * @property {string} name its number
 * @property {string} [stage]
 * @property {string[]} [people] the players, and those who sit out
 * @property {number} [firstRound] where it was opened late
 * @property {Record<string, Record<string, string>>} [rulesElsewhere] by room, those that it had there
 */

/**
 * @typedef {Table & {confirm?: boolean}} Context for notes: what they leave out, and whether their drafts stand
 * @typedef {{winner: number | null, left: number[], told: Record<string, number>, cards?: string[][],
 *   bombSizes?: number[], scores?: string[], round?: number}} Form with `scores`, a game of plain scores
 * @typedef {{fields: Child[], waiting?: Child, linesOf?: (round: number | null) => string[]}} Filled
 * @typedef {{title: string, date: string, mark: string, table?: Table}} About an evening
 */

/**
 * @typedef {{width: number, height: number, left: number, right: number, levels: [number, string][],
 *   ticks: [number, number][], lines: {name: string, points: string, dashes: string}[]}} Chart
 * @typedef {{name: string, scores: Score[], remarks: string[]}} Summary of a game
 * @typedef {Summary & {line: number, table: string, stage: string, round: number | null, void: boolean,
 *   today: boolean}} Listed `today` is false for a fine, and for a game of another date
 * @typedef {{title: string, table: string[][], footnotes: string[], transfersTitle: string, transfers: string[],
 *   players: string[], warnings: string[], chat: string, chatWithoutTransfers: string, chart: Chart | null,
 *   tables: Table[], games: Listed[]}} Evening
 * @typedef {{place: number | null, text: string, deleted: boolean, source: unknown}} Write null adds a game
 * @typedef {{kind: string, mustChoose: boolean, game: Summary, before: Summary | null,
 *   options: {does: string, writes: Write[]}[]}} Arrival the first option is the usual one
 * @typedef {{arrivals: Arrival[], problems: string[], notes: string[], messages: number, rest: string, title: string,
 *   date: string, aliases: Record<string, string>, renames: Write[]}} Arrivals
 * @typedef {{rulings: Rulings, evening: Evening, report: {html: string}, table: Offer, arrivals: Arrivals,
 *   message: {text: string}, rename: {texts: string[]},
 *   seating: {objection: string | null, name: string, base: string}}} Replies
 */

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {{body: Child[], dock?: Child}} Screen
 * @typedef {{title: string, draw: () => Screen, closed?: () => void}} Page
 */

export {};
