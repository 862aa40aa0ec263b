"use strict";
/* global renderFormulas */

renderFormulas(document);
