// The network's shape, for the kernel that runs it, the kernel that trains it, and its files.
// Both TypeScript and AssemblyScript import this file, so it holds only constants.
//
// The first layer adds up one row of weights for each feature of a table. The upper layers, which turn that sum into
// a value, are themselves the sum of four parts: a common one, the mode's, the stage's and the variant's.
import { MODES } from './features';

/** Units in the first layer, and in the second. */
export const WIDTH = 128;
export const INNER = 16;
/** The slope of a second-layer unit below zero. */
export const LEAK = 0.1;

/** A stored weight is a 16-bit integer, this many times its real value. */
export const WEIGHT_SCALE = 2048;

// Where things lie within a part. A WIDTH × INNER matrix comes first. Of the last row only the first weight is used.
export const INNER_BIASES = WIDTH * INNER;
export const OUTPUT_WEIGHTS = INNER_BIASES + INNER;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + INNER;
export const PART_SIZE = OUTPUT_BIAS + INNER;

/** A stage is the number of rows left to deal. Any more than five count as five. */
export const STAGES = 6;

// The order of the parts. The common part is the first, and each variant's own comes after all the shared ones.
export const FIRST_MODE_PART = 1;
export const FIRST_STAGE_PART = FIRST_MODE_PART + MODES;
export const SHARED_PARTS = FIRST_STAGE_PART + STAGES;

// A sample for the trainer lists the parts of its mode, stage and variant, and then its features.
export const SAMPLE_PARTS = 3;
export const LONGEST_SAMPLE = 2048;
