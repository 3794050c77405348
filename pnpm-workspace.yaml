packages:
  - packages/*
  - examples/*
  - test
  - tools
  - tools/servers

# The examples ask for plain versions of the packages, so that they still install when copied out.
linkWorkspacePackages: true

# The root depends on these only for npm, which installs it from a git URL. See scripts/prepare-for-npm.mjs.
overrides:
  snowlease>@prisma/generator-helper: '-'
  snowlease>@snowlease/cli: '-'
  snowlease>@snowlease/core: '-'
  snowlease>@snowlease/drizzle: '-'
  snowlease>@snowlease/knex: '-'
  snowlease>@snowlease/kysely: '-'
  snowlease>@snowlease/nestjs: '-'
  snowlease>@snowlease/prisma: '-'
  snowlease>@snowlease/typeorm: '-'
  snowlease>commander: '-'
  snowlease>mysql2: '-'
  snowlease>papaparse: '-'
  snowlease>pg: '-'
  snowlease>sirv: '-'
  snowlease>text-table: '-'

# Lets `npm start` and `npm test` install what they need.
verifyDepsBeforeRun: install

# Prisma's scripts would download an engine. The tests build better-sqlite3 when they first need it.
allowBuilds:
  '@parcel/watcher': false
  '@scarf/scarf': false
  better-sqlite3: false
  unrs-resolver: false
  '@prisma/client': false
  '@prisma/engines': false
  cpu-features: false
  esbuild: false
  prisma: false
  prisma-zod-generator: false
  protobufjs: false
  ssh2: false
  workerd: false

permissions:
  '@prisma/orm-postgres':
    skills: false
