process.env.SNOWLEASE_ID_KEYS = require('node:crypto').randomBytes(32).toString('base64');
