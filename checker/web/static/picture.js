// A ruling or the standings as a picture for a group chat. It is light in dark mode too.

/** @typedef {{title: string, subtitle: string, tone: string, lead?: string, rows?: string[][], lines: string[], footer: string}} Poster */

const [LEAST_WIDTH, MOST_WIDTH, MARGIN, SCALE] = [420, 1400, 22, 2];
const [GAP, WIDEST_COLUMN] = [14, 150];
const MOST_LINES = 80; // a phone draws no canvas past a certain height
const [INK, FAINT, RED, AMBER, GREY] = ["#1c2421", "#59645f", "#b3261e", "#855400", "#4a5560"];
/** @type {Record<string, string>} */
const TONES = {
  foul: RED,
  open: AMBER,
  liable: AMBER,
  mistaken: AMBER,
  unread: GREY,
  void: GREY,
  partial: GREY,
};

/**
 * @param {Poster} poster
 * @returns {string} a data URL, since WeChat saves no other kind on a long press
 */
export function picture(poster) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return "";
  const columns = columnsOf(pen, poster.rows ?? []);
  const width = Math.max(LEAST_WIDTH, Math.ceil(sum(columns)) + 2 * MARGIN);
  // The first pass only finds the height.
  const height = draw(pen, poster, width, columns);
  Object.assign(canvas, { width: width * SCALE, height: height * SCALE });
  pen.scale(SCALE, SCALE);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  draw(pen, poster, width, columns);
  return canvas.toDataURL("image/png");
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {number} size
 * @param {boolean} bold
 */
const font = (size, bold) => `${bold ? 700 : 400} ${size}px ${getComputedStyle(document.body).fontFamily}`;

/** @param {number} row 0 for the headings */
const sizeOf = (row) => (row ? 19 : 14);

/**
 * The width of each column of the standings, with the gap beside it.
 * @param {CanvasRenderingContext2D} pen
 * @param {string[][]} rows
 */
function columnsOf(pen, rows) {
  /** @type {number[]} */
  const widths = [];
  rows.slice(0, MOST_LINES).forEach((cells, row) => {
    pen.font = font(sizeOf(row), true);
    cells.forEach((cell, place) => {
      const width = Math.min(pen.measureText(cell).width, WIDEST_COLUMN) + GAP;
      widths[place] = Math.max(widths[place] ?? 0, width);
    });
  });
  return widths.map((width) => width * Math.min(1, MOST_WIDTH / sum(widths)));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Poster} poster
 * @param {number} width
 * @param {number[]} columns
 */
function draw(pen, { title, subtitle, tone, lead, rows = [], lines, footer }, width, columns) {
  const room = width - 2 * MARGIN;
  let y = 0;
  /** @type {(size: number, colour: string, bold?: boolean) => void} */
  const style = (size, colour, bold = false) => {
    pen.font = font(size, bold);
    pen.fillStyle = colour;
  };
  /** @type {(text: string, size: number, colour: string, bold?: boolean) => void} */
  const paragraph = (text, size, colour, bold) => {
    style(size, colour, bold);
    for (const line of wrapped(pen, text, room)) pen.fillText(line, MARGIN, (y += size * 1.45));
    y += size * 0.35;
  };

  pen.fillStyle = TONES[tone] ?? "#12513f";
  pen.fillRect(0, 0, width, 88);
  style(28, "#fff", true);
  pen.fillText(title, MARGIN, 43, room);
  style(15, "#fff");
  pen.fillText(subtitle, MARGIN, 70, room);
  y = 98;
  if (lead) paragraph(lead, 22, INK, true);
  rows.slice(0, MOST_LINES).forEach((cells, number) => {
    y += number ? 36 : 20;
    // The rank and the name stand on the left, and the figures on the right, of which the total is the first.
    cells.forEach((cell, place) => {
      style(
        sizeOf(number),
        number && place <= 2 ? INK : FAINT,
        number > 0 && (place === 2 || cells[0] === "1"),
      );
      pen.textAlign = place < 2 ? "left" : "right";
      const x =
        place < 2 ? MARGIN + sum(columns.slice(0, place)) : width - MARGIN - sum(columns.slice(place + 1));
      pen.fillText(cell, x, y, columns[place] - GAP / 2);
    });
    pen.textAlign = "left";
    pen.fillStyle = "#e2e0d8";
    pen.fillRect(MARGIN, y + 11, room, 1);
  });
  y += rows.length ? 18 : 0;
  if (rows.length > MOST_LINES) paragraph("……", 16, INK);
  for (const line of lines.slice(0, MOST_LINES)) paragraph(line, 16, INK);
  if (lines.length > MOST_LINES) paragraph("……", 16, INK);
  y += 6;
  paragraph(footer, 12, FAINT);
  return Math.ceil(y + MARGIN - 6);
}

/**
 * Breaks between Chinese characters and between other words, and keeps punctuation with what it follows.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
function wrapped(pen, text, width) {
  const lines = [""];
  for (const piece of text.match(/([!-~]{1,24}|.)[，。；：、）”]* ?/gu) ?? []) {
    if (pen.measureText(lines[lines.length - 1] + piece.trimEnd()).width > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines;
}
