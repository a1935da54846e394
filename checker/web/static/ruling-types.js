// The shapes of a dispute and of its ruling (rulings.py). Only tsc reads this.

/** @import {Form, Table} from "./types.js" */

/**
 * @typedef {"play" | "pass" | "shows" | "draws" | "oneLeft" | "out"} Verb
 * @typedef {{seat: number, verb: Verb, cards: string[]}} Move
 * @typedef {{moves: Move[], seat: number, cards: string[], everyPass: boolean, showing?: boolean}} Dispute
 */

/**
 * @typedef {{name: string, score: string}} Score
 * @typedef {{title: string, provisional: boolean, scores: Score[], rows: string[][], steps: string[],
 *   hands: string[]}} Sheet
 * @typedef {{line: number, implied: boolean, passes: boolean, moves: boolean, text: string, meaning: string,
 *   outcome: string, foul: boolean}} Step
 * @typedef {{code: string, severity: string, line: number, headline: string, notes: string[]}} Finding
 * @typedef {{tone: string, headline: string, details: string[], particulars: string[], findings: Finding[],
 *   marked: {line: number, pieces: string[]}[], readAs: string, steps: Step[], sheet: Sheet | null,
 *   unsettled: string, table: Table | null, form: Form | null, round: number | null,
 *   refereesLines: string[], void: boolean, whose: number | null}} Ruling
 * @typedef {{text: string, table: Table | null, form: Form | null, moves: Move[] | null}} Draft
 * @typedef {{summary: string, games: Ruling[], records: string[], draft: Draft | null}} Rulings
 */

export {};
