// The shapes that Python sends (offers.py, evening.py) and that the page keeps. Only tsc reads this.

/** @import {Rulings, Score} from "./ruling-types.js" */

/**
 * @typedef {{version: string, mostBytes: number, downloads: Record<string, number> | null,
 *   languages: Record<string, {words: Record<string, string>, groups: {id: string, title: string}[],
 *   rooms: Room[]}>}} Setup
 * @typedef {{id: string, name: string, written: string, hint: string, card: string[], seats: number[],
 *   usualSeats: number, draws: boolean, rules: HouseRule[], offers: Record<number, Offer>}} Room
 * @typedef {{keys: {card: string, label: string}[], dealt: number, usuallyHeld: number, mostHeld: number,
 *   questions: Question[], asksCards: boolean, bombSizes: number[]}} Offer
 * @typedef {{name: string, group: string, label: string, about: string, usual: string,
 *   control: "switch" | "choice" | "number" | "money" | "deck", values: {value: string, label: string}[]}} HouseRule
 * @typedef {{what: string, of: "table" | "player" | "loser", label: string, says: string[], counted: boolean,
 *   onlyOne: boolean}} Question
 */

/**
 * @typedef {{room: string, players: string[], rules: Record<string, string>, base: string, name: string}} Table
 * @typedef {Table & {confirm?: boolean}} Context for notes: what they leave out, and whether their drafts stand
 * @typedef {{winner: number | null, left: number[], told: Record<string, number>, cards?: string[][],
 *   bombSizes?: number[]}} Form
 */

/**
 * @typedef {{width: number, height: number, left: number, right: number, levels: [number, string][],
 *   ticks: [number, number][], lines: {name: string, points: string, dashes: string}[]}} Chart
 * @typedef {{title: string, table: string[][], footnotes: string[], transfersTitle: string, transfers: string[],
 *   players: string[], warnings: string[], chat: string, chart: Chart | null, tables: {table: Table, next: number}[],
 *   games: {line: number, name: string, scores: Score[], remarks: string[]}[]}} Evening
 * @typedef {{rulings: Rulings, evening: Evening,
 *   report: {html: string}, table: Offer, names: {objection: string | null}}} Replies
 */

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {{body: Child[], dock?: Child}} Screen
 * @typedef {{title: string, draw: () => Screen}} Page
 */

export {};
