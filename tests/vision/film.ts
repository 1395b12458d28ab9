// Films a game as some invented app would show it, with all that gets in a reader's way.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { readLog } from '../../src/formats/read';
import { isUndo, lineAfter } from '../../src/game/tree';
import { inventDeck, roundBox } from '../../src/research/vision/deck';
import { Luck } from '../../src/research/vision/luck';
import { legalShifts } from '../../src/rules/legal';
import { isWon } from '../../src/rules/position';
import { replayText } from '../support';

const RATE = 10;
const OFF_TABLE = { x: 9, y: 9 };

/** The seed of a look that is small and plain. */
export const PLAIN = 2;
export const hasFfmpeg = spawnSync('ffmpeg', ['-version']).status === 0;

/** A replay after so many moves, or with so many left if that is negative. */
export function nodeOf(replay, moves) {
  const { root } = readLog(replayText(replay));
  return moves < 0 ? lineAfter(root).at(moves - 1) : [root, ...lineAfter(root)][moves];
}

/** Writes frames as a video. `codec` is ffmpeg's arguments for it. */
export async function encode(frames, path, codec = ['-preset', 'ultrafast']) {
  let ffmpeg;
  for (const { data, width, height } of frames) {
    const input = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', `${width}x${height}`, '-r', `${RATE}`, '-i', '-'];
    ffmpeg ??= spawn('ffmpeg', ['-v', 'error', '-y', ...input, '-threads', '1', '-pix_fmt', 'yuv420p', ...codec, path]);
    if (!ffmpeg.stdin.write(Buffer.from(data.buffer))) await once(ffmpeg.stdin, 'drain');
  }
  ffmpeg.stdin.end();
  await once(ffmpeg, 'close');
}

/** A camera on one app. Its methods are generators of frames, and time goes on from one to the next. */
export class Film {
  seconds = 0;
  /** Quarter turns of the phone. */
  turns = 0;
  sprites = new Map();
  pointer = { x: 5, y: 6 };

  constructor(art, seed, columns = 10) {
    this.luck = new Luck(seed);
    const { between, pick } = this.luck;
    this.art = art;
    this.deck = inventDeck(this.luck, art);
    this.unit = Math.round(Math.max(between(52, 85), 9 / this.deck.indexSize));
    this.pitch = 1 + between(0.05, 0.3);
    this.faceStep = this.deck.indexFoot + between(0.03, 0.18);
    this.backStep = pick([this.faceStep, between(0.08, 0.14), between(0.1, 0.25)]);
    this.top = between(0.6, 1.2);
    this.height = this.top + between(5.5, 8);
    this.cloth = this.luck.colour([18, 45], [20, 90], [95, 250]);
    const [width, height] = [0.6 + this.pitch * (columns - 1) + 1, this.height + 0.6];
    this.canvas = createCanvas(...[width, height].map((side) => 2 * Math.ceil((side * this.unit) / 2)));
    this.pen = this.canvas.getContext('2d');
  }

  sprite(card) {
    if (!this.sprites.has(card)) {
      const sprite = createCanvas(Math.ceil(1.4 * this.unit), Math.ceil((this.deck.height + 0.4) * this.unit));
      const pen = sprite.getContext('2d');
      pen.setTransform(this.unit, 0, 0, this.unit, Math.round(0.2 * this.unit), Math.round(0.2 * this.unit));
      this.deck.draw(pen, card, this.deck.height);
      this.sprites.set(card, sprite);
    }
    return this.sprites.get(card);
  }

  /** Each piece of the table, in card widths. A column closes up to stay on the screen. */
  placesOf({ columns }) {
    return columns.flatMap(({ down, up }, column) => {
      const wanted = down.length * this.backStep + (up.length - 1) * this.faceStep;
      const squeeze = Math.min(1, (this.height - this.top - this.deck.height) / Math.max(0.01, wanted));
      return [...down, ...up].map(({ id, card }, at) => {
        const backs = Math.min(at, down.length);
        const y = this.top + squeeze * (backs * this.backStep + (at - backs) * this.faceStep);
        return { id, card: at < down.length ? undefined : card, x: 0.3 + column * this.pitch, y };
      });
    });
  }

  frame(places, over = () => {}) {
    const { pen, unit, canvas } = this;
    pen.resetTransform();
    pen.fillStyle = this.cloth;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = '#ddd';
    pen.fillRect(0, 0, canvas.width, 0.4 * unit);
    for (const { card, x, y, alpha = 1 } of places) {
      pen.globalAlpha = alpha;
      pen.drawImage(this.sprite(card), Math.round((x - 0.2) * unit), Math.round((y - 0.2) * unit));
    }
    pen.globalAlpha = 1;
    pen.scale(unit, unit);
    over(pen);
    Object.assign(pen, { fillStyle: '#fff', strokeStyle: '#000', lineWidth: 0.02 });
    roundBox(pen, this.pointer.x, this.pointer.y, 0.14, 0.22, 0.05);
    pen.fill();
    pen.stroke();
    return pen.getImageData(0, 0, canvas.width, canvas.height);
  }

  /** The frame in a recording that keeps its shape, when the phone is on its side. */
  onSide() {
    const { width, height } = this.canvas;
    this.side ??= createCanvas(width, height).getContext('2d');
    const scale = Math.min(height / width, width / height);
    this.side.setTransform(0, scale, -scale, 0, width / 2, height / 2);
    this.side.drawImage(this.canvas, -width / 2, -height / 2);
    return this.side.getImageData(0, 0, width, height);
  }

  *hold(seconds, places, over) {
    const upright = this.frame(places, over);
    const { data, width, height } = this.turns ? this.onSide() : upright;
    for (let left = Math.round(seconds * RATE); left > 0; left--) {
      this.seconds += 1 / RATE;
      yield { data, width, height, seconds: this.seconds };
    }
  }

  *rest(position, seconds, over) {
    yield* this.hold(seconds, this.placesOf(position), over);
  }

  /** Some pieces fly above the others, between two places each. */
  *fly(seconds, lying, flights) {
    const steps = Math.round(seconds * RATE);
    for (let step = 1; step <= steps; step++) {
      const share = step / (steps + 1);
      const flying = flights.map(([from, to]) => ({
        ...from,
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      }));
      yield* this.hold(1 / RATE, [...lying, ...flying]);
    }
  }

  /** Picks cards up, and holds them near their goal. It gives where they are, and what lies under them. */
  *drag(position, { from, to, count }, pause) {
    const places = this.placesOf(position);
    const ids = position.columns[from].up.slice(-count).map(({ id }) => id);
    const [lifted, lying] = [true, false].map((isLifted) => places.filter(({ id }) => ids.includes(id) === isLifted));
    const home = places.findLast(({ x }) => x === 0.3 + to * this.pitch) ?? { x: 0.3 + to * this.pitch, y: this.top };
    const [x, y] = [home.x + this.luck.near(0.5), home.y + this.luck.between(0.1, 0.7)];
    const held = lifted.map((place) => ({ ...place, x, y: y + place.y - lifted[0].y }));
    this.pointer = { x: x + 0.5, y: y + 0.15 };
    yield* this.fly(
      0.3,
      lying,
      lifted.map((place, at) => [place, held[at]]),
    );
    yield* this.hold(pause, [...lying, ...held]);
  }

  /** Every piece flies from one table to the next. */
  *slide(before, after, seconds) {
    const [old, next] = [before, after].map((position) => this.placesOf(position));
    const placeIn = (places, piece) => places.find(({ id }) => id === piece.id) ?? { ...piece, ...OFF_TABLE };
    const pieces = [...next, ...old.filter(({ id }) => !next.some((other) => other.id === id))];
    const flights = pieces.map((piece) => [placeIn(old, piece), placeIn(next, piece)]);
    const stays = ([from, to]) => from.x === to.x;
    yield* this.fly(
      seconds,
      flights.filter(stays).map(([from]) => from),
      flights.filter((flight) => !stays(flight)),
    );
  }

  *dialog(position, seconds) {
    yield* this.rest(position, seconds, (pen) => {
      pen.fillStyle = 'rgba(0,0,0,0.5)';
      pen.fillRect(0, 0, 30, 30);
      pen.fillStyle = '#f4f4f4';
      pen.fillRect(2.8, this.top + 0.8, 5.5, 3);
      pen.drawImage(this.art.courts[0], 3.2, this.top + 1.2, 1.5, 2);
    });
  }

  *distraction(position) {
    const { pick, between } = this.luck;
    const move = pick(legalShifts(position));
    const kind = pick(move ? ['put back', 'put back', 'hint', 'dialog', 'notification', 'advertisement'] : ['dialog']);
    if (kind === 'put back') yield* this.drag(position, move, between(0, 1.2));
    if (kind === 'dialog') yield* this.dialog(position, between(1, 3));
    if (kind === 'hint') {
      const places = this.placesOf(position);
      const ghost = {
        ...places.find(({ id }) => id === position.columns[move.from].up.at(-move.count).id),
        alpha: 0.7,
      };
      const goal = { ...ghost, x: 0.3 + move.to * this.pitch };
      goal.y = (places.findLast(({ x }) => x === goal.x)?.y ?? this.top - this.faceStep) + this.faceStep;
      yield* this.fly(0.5, places, [[ghost, goal]]);
      yield* this.hold(0.4, [...places, goal]);
    }
    if (kind === 'notification')
      yield* this.rest(position, 2, (pen) => {
        pen.fillStyle = '#eee';
        roundBox(pen, 0.2, 0.1, 10 * this.pitch, this.top + 0.7, 0.3);
        pen.fill();
      });
    for (let left = kind === 'advertisement' ? 30 : 0; left > 0; left--)
      yield* this.hold(1 / RATE, [], (pen) => pen.drawImage(pick(this.art.courts), 0, 0, 13, this.height));
    yield* this.rest(position, 0.5);
  }

  /** `hurry` is the share of moves after which the table never rests, and `mischief` of those with a distraction. */
  *play(from, { moves = Infinity, hurry = 0, mischief = 0 } = {}) {
    const { chance, between } = this.luck;
    yield* this.rest(from.position, 1);
    const line = lineAfter(from).slice(0, moves);
    for (const node of line) {
      const { position, parent, action } = node;
      const isDragged = action.kind === 'shift' && node.sets.length === 0 && chance(0.6);
      if (isDragged) yield* this.drag(parent.position, action, chance(0.25) ? between(0.2, 0.8) : 0);
      else yield* this.slide(parent.position, position, action.kind === 'deal' || node.sets.length > 0 ? 0.6 : 0.2);
      const isHurried = chance(hurry) && node !== line.at(-1) && (isUndo(node) || !node.fresh);
      if (!isHurried && !isWon(position)) yield* this.rest(position, between(0.3, 1.2));
      if (!isHurried && chance(mischief) && !isWon(position)) yield* this.distraction(position);
    }
    const scattered = () => ({ card: 'KS', x: between(0, 12), y: between(0, this.height) });
    for (let left = line.length > 0 && isWon(line.at(-1).position) ? 40 : 0; left > 0; left--)
      yield* this.hold(1 / RATE, Array.from({ length: 30 }, scattered));
  }
}
