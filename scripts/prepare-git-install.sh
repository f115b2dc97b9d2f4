#!/bin/sh
# `npm install git+…` installs the root package, and runs this in its own clone first. It leaves the command, with all
# that it needs, in standalone/. pnpm runs this too, in every checkout, where there is nothing to do.
set -eu
case ${npm_config_user_agent:-} in npm/*) ;; *) exit 0 ;; esac
unset npm_config_user_agent

rm -rf node_modules standalone
./run build
# npm drops links from a package, hard ones too.
./run pnpm --filter @actiontable/cli deploy --prod --config.node-linker=hoisted \
  --config.package-import-method=copy standalone
