packages:
  - apps/*
  - packages/*
  - e2e

catalog:
  "@trpc/client": ~11.25.2
  "@trpc/server": ~11.25.2
  better-auth: 1.7.30
  diff: ^10.0.1
  fast-check: ^4.11.1
  pg: ^8.23.1
  "@types/pg": ^8.23.1
  superjson: ^2.2.7
  zod: ^4.6.7

ignoredOptionalDependencies:
  - sharp
