packages:
  - packages/*
  - apps/*
  - examples/purchase-order
  - bench
  - test

# Both ship prebuilt binaries, so no compiler is needed.
allowBuilds:
  better-sqlite3: false
  isolated-vm: false
