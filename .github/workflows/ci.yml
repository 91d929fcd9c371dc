name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-24.04
    # .ci/run needs Debian 12, root and the right to mount.
    container:
      image: debian:12
      options: --privileged
    timeout-minutes: 60
    env:
      GIT_CONFIG_PARAMETERS: "'safe.directory=*'" # The checkout belongs to the runner's user.
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git # Without it the checkout is no repository.
      - uses: actions/checkout@v4
      - run: .ci/run
