import { counted } from '../base/english';
import { SpinneretError } from '../base/error';

/** Each is far above real use, and low enough that input past it is refused at once. */
export const LIMITS = {
  fileBytes: 10_000_000,
  pictureBytes: 50_000_000,
  recordingBytes: 20_000_000_000,
  /** A simulation of a million deals, which is the most that one run plays. */
  runBytes: 200_000_000,
  /** In one game, variations included. */
  moves: 100_000,
  variationDepth: 100,
  lessonBytes: 1_000_000,
  /** A share link, once unpacked. */
  linkBytes: 1_000_000,
  /** A save from another program. */
  importBytes: 4_000_000,
  /** A game that is typed in a form of its writer's own. */
  typedBytes: 1_000_000,
  pickleDepth: 100,
} as const;

export const tooManyMovesText = (): string => `This game is past the limit of ${counted(LIMITS.moves, 'move')}`;

export function checkSize(size: number, limit: number, what: string): void {
  if (size > limit)
    throw new SpinneretError(
      'too-large',
      `${what} is larger than the limit of ${limit < 1e9 ? `${limit / 1e6} MB` : `${limit / 1e9} GB`}`,
    );
}
