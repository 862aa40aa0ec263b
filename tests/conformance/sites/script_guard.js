// Front matter may be written in JavaScript, which both generators hand to `eval`. Here it is empty instead.
"use strict";
/* eslint-env node */

// Node itself calls it, to take the quotes off the names that a module exports.
global.eval = (text) => /^(["'])(.*)\1$/.exec(text)?.[2] ?? {};
