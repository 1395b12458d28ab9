// Every feature, with its input and how each interface asks for it:
// - `command` gives the arguments, and `protocol` the request. A feature of one log has these and `library` from `onLog`.
// - `library` takes a build's exports. It gives the call to time, with its input ready.
// - `page` takes a page with nothing stored, and gives what `until` measured.
// `isIn` tells from a build's exports whether it has the feature. `isServed` gives the input to `serve` as its folder,
// and `status` is the command's exit status where that is not 0.
import { readFileSync } from 'node:fs';
import { textIn } from '../../../src/build/sources';
import { decodePicture } from '../../../src/cli/picture-file';
import { framesIn } from '../../../src/cli/recording-file';
import { packLog } from '../../../src/formats/share';
import { button, reviewPath } from '../../browser/hands';
import * as inputs from './inputs';
import {
  chosen,
  coached,
  digested,
  downloaded,
  exported,
  imported,
  JUDGED,
  loaded,
  pasted,
  pressed,
  saved,
  seated,
} from './page';

const flagsOf = (options) => Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);

const onLog = (op, input, options = {}) => ({
  input,
  command: (file) => [op, file, ...flagsOf(options)],
  protocol: (file) => ({ op, log: textIn(file), ...options }),
  library: (api, file) => api[op].bind(null, textIn(file), options),
});

function simulation(options) {
  const asked = (games) => ({ variant: 'spiderette', from: inputs.SEED, games, ...options });
  return {
    input: inputs.DEALS,
    command: (games) => ['simulate', ...flagsOf(asked(games))],
    protocol: (games) => ({ op: 'simulate', ...asked(games) }),
  };
}

const conversion = (input) => ({
  input,
  command: (file) => ['convert', file],
  library: ({ convert }, file) => convert.bind(null, readFileSync(file)),
});

/** The page, once `prepare` has been done with the input. */
const having = (prepare, measure) => async (page, input) => {
  await prepare(page, input);
  return measure(page);
};
const judged = (page, file) => pasted(page, file, JUDGED);

function hasMethod({ hint }) {
  try {
    return hint('[Variant "spider"][Deal "1"]', { level: 'method' });
  } catch {
    return false;
  }
}

export const FEATURES = {
  show: { ...onLog('show', inputs.GAME), page: (page, file) => pasted(page, file, '.felt [data-card]') },
  convert: conversion(inputs.GAME),

  hint: {
    ...onLog('hint', inputs.UNFINISHED_GAME),
    page: having(seated, (page) => pressed(page, 'Hint', 'main', /Look at column|No run is worth/)),
  },
  'deep hint': onLog('hint', inputs.UNFINISHED_GAME, { level: 'deep' }),
  'method hint': { ...onLog('hint', inputs.UNFINISHED_GAME, { level: 'method' }), isIn: hasMethod },
  'method hint at sight 5': {
    ...onLog('hint', inputs.UNFINISHED_GAME, { level: 'method', sight: 5 }),
    isIn: hasMethod,
  },
  'coach, after thought': { input: inputs.UNFINISHED_GAME, page: (page, file) => coached(page, file, 3000) },
  'coach, in a hurry': { input: inputs.UNFINISHED_GAME, page: (page, file) => coached(page, file, 300) },
  lab: {
    input: inputs.UNFINISHED_GAME,
    page: (page, file) => loaded(page, `/lab?g=${packLog(textIn(file))}`, 'main', /(% to win[^]*){3}/),
  },
  solve: {
    ...onLog('solve', inputs.UNFINISHED_GAME),
    page: having(judged, async (page) => {
      await button(page, 'Hindsight').click();
      return pressed(page, 'Find the last winnable move', '[role=status]', /still be won|proved lost|unknown/);
    }),
  },

  analyse: { ...onLog('analyse', inputs.GAME), page: judged },
  'analyse again': {
    input: inputs.GAME,
    page: having(judged, (page) => loaded(page, new URL(page.url()).hash.slice(1), JUDGED)),
  },
  'analyse a slow game': { ...onLog('analyse', inputs.SLOW_TO_JUDGE), page: judged },
  'deep analysis': {
    ...onLog('analyse', inputs.UNFINISHED_GAME, { level: 'deep' }),
    page: (page, file) => loaded(page, `${reviewPath(textIn(file))}&level=deep`, JUDGED),
  },
  // The command analyses the game first, and the page has done so already.
  'annotated log': {
    input: inputs.GAME,
    command: (file) => ['analyse', file, '--log'],
    page: (page, file) => exported(page, file, 'Annotated log'),
  },
  'offline page': {
    input: inputs.GAME,
    command: (file) => ['analyse', file, '--html'],
    page: (page, file) => exported(page, file, 'Offline page'),
  },
  habits: { input: inputs.PLAYED_GAMES, command: (file) => ['analyse', file], page: digested },

  simulate: simulation({}),
  'simulate the method': { ...simulation({ level: 'method' }), isIn: hasMethod },

  picture: {
    ...conversion(inputs.PICTURE),
    isIn: ({ readPicture }) => readPicture,
    library: async ({ readPicture }, file) => readPicture.bind(null, await decodePicture(readFileSync(file))),
    page: (page, file) => chosen(page, '/review', file, '.picture-check, .game-board'),
  },
  // Decoding is part of each time, since a long recording's frames do not fit in memory.
  recording: {
    ...conversion(inputs.RECORDING),
    isIn: ({ readRecording }) => readRecording,
    library: ({ readRecording }, file) => readRecording.bind(null, framesIn(file)),
    page: (page, file) =>
      chosen(page, '/review', file, '.recording-note, main :is(h1, h2)', /a recording[.,]|Check the|last recording/),
  },

  'import games': { input: inputs.RANDOM_GAMES, page: imported },
  'list games': {
    input: inputs.RANDOM_GAMES,
    page: having(imported, (page) => loaded(page, '/library', 'h2', /^[1-9][\d,]* games/)),
  },
  'export games': {
    input: inputs.RANDOM_GAMES,
    page: having(imported, (page) => downloaded(page, 'Export everything')),
  },
  'read many games': {
    ...conversion(inputs.RANDOM_GAMES),
    page: (page, file) => chosen(page, '/review', file, 'main', /Show more/),
  },
  progress: {
    input: inputs.STORED_GAMES,
    page: having(digested, (page) => loaded(page, '/progress', '.number, .trend')),
  },
  train: { input: inputs.STORED_GAMES, page: having(digested, (page) => loaded(page, '/train', '.felt')) },

  'check lessons': { input: inputs.LESSONS, command: (folder) => ['check', folder] },
  'serve a lesson': {
    input: inputs.LESSONS,
    isServed: true,
    page: (page) => loaded(page, '/learn/lesson-1', 'figure'),
  },
  'serve a saved lesson': { input: inputs.LESSONS, isServed: true, page: saved },

  'random moves, convert': { input: inputs.RANDOM_GAME, command: (file) => ['convert', file] },
  'random moves, hint': { input: inputs.RANDOM_GAME, command: (file) => ['hint', file] },
  'random moves, analyse': { input: inputs.RANDOM_GAME, command: (file) => ['analyse', file], page: judged },
  refuse: { input: inputs.PAST_A_LIMIT, command: (file) => ['convert', file], status: 1 },
};
