# Publishing a release such as v1.2.3 moves v1 to it, once every check has passed.
name: Release
on:
  release: { types: [released] }
permissions: { contents: read }
concurrency: release
jobs:
  check:
    uses: ./.github/workflows/ci.yml
  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    steps:
      # The default token may not move a tag across a change to a workflow file.
      - uses: actions/create-github-app-token@v3
        id: app
        with:
          client-id: ${{ vars.RELEASE_APP_CLIENT_ID }}
          private-key: ${{ secrets.RELEASE_APP_KEY }}
          permission-contents: write
          permission-workflows: write
      - uses: actions/checkout@v5
        with: { token: "${{ steps.app.outputs.token }}" }
      - run: scripts/move-major-tag.sh "$TAG"
        env: { TAG: "${{ github.event.release.tag_name }}" }
