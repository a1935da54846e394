// The shapes of a dispute and of its ruling (rulings.py). Only tsc reads this.

/** @import {Form, Table} from "./types.js" */

/**
 * @typedef {"play" | "pass" | "shows" | "draws" | "oneLeft" | "out"} Verb
 * @typedef {{seat: number, verb: Verb, cards: string[], more?: boolean, besides?: boolean}} Move of a hand,
 *   `more` says that it has other cards too, and `besides` that the later plays are not among these
 * @typedef {{moves: Move[], seat: number, cards: string[], everyPass: boolean, showing?: boolean,
 *   whole?: boolean, ruled?: {game: string, line: string}}} Dispute `ruled` holds only while its game is the same
 */

/**
 * @typedef {{name: string, score: string}} Score
 * @typedef {{title: string, provisional: boolean, scores: Score[], rows: string[][], steps: string[],
 *   hands: string[], why: string}} Sheet
 * @typedef {{line: number, implied: boolean, passes: boolean, moves: boolean, text: string, meaning: string,
 *   outcome: string, win: string, foul: boolean}} Step
 * @typedef {{paysForAll: string[] | null, shutOut: string[] | null, fines: {fine: string, scores: string[]}[]}} Sanctions
 * @typedef {{players: string[], offender: number | null, played: string[] | null, against: Sanctions[],
 *   given: {scores: string[], reason: string} | null, line: string | null}} Presets
 * @typedef {{code: string, severity: string, line: number, headline: string, notes: string[]}} Finding
 * @typedef {{tone: string, headline: string, details: string[], particulars: string[], findings: Finding[],
 *   marked: {line: number, pieces: string[]}[], readAs: string, steps: Step[], sheet: Sheet | null,
 *   unsettled: string, table: Table | null, form: Form | null, round: number | null,
 *   refereesLines: string[], void: boolean, question: {seat: number, mayBeOut: boolean} | null,
 *   presets: Presets | null, evidence: string[]}} Ruling `evidence` is among the details too
 * @typedef {{text: string, table: Table | null, form: Form | null, moves: Move[] | null}} Draft
 * @typedef {{summary: string, games: Ruling[], records: string[], draft: Draft | null}} Rulings
 */

export {};
