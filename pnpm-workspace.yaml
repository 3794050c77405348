packages:
  - packages/*
  - examples/*
  - test
  - tools
  - tools/servers

# The examples ask for plain versions of the packages, so that they still install when copied out.
linkWorkspacePackages: true

# Lets `npm start` and `npm test` install what they need.
verifyDepsBeforeRun: install

# None of these scripts is needed, and Prisma's would download an engine.
allowBuilds:
  '@prisma/engines': false
  cpu-features: false
  esbuild: false
  prisma: false
  protobufjs: false
  ssh2: false
