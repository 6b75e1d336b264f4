# Save as .github/workflows/classroom.yml in the assignment's template, and set the variable
# LAB_REPOSITORY to the owner/name of a public copy of OOP Lab.
# Classroom looks for this workflow's name and its job's name, so keep both.
name: Autograding Tests

on: [push, workflow_dispatch]

permissions:
  contents: read

env:
  EXERCISE: mobs

jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          path: submission
          persist-credentials: false
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.LAB_REPOSITORY }}
          path: lab
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Grade
        run: >
          npm --prefix lab start --silent --
          grade submission --exercise "$EXERCISE" --gradescope results.json --out report.html
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: report.html
      - name: Report the points
        run: |
          # Indented, what a program printed shows as text in the job's summary.
          jq -r '.output, (.tests[] | "", "\(.score)/\(.max_score) \(.name)", .output)' results.json |
            sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY"
          points=$(jq -r '"\(.score)/\([.tests[].max_score] | add // 0)"' results.json)
          echo "::notice title=Autograding complete::Points $points"
          jq -e '.tests != [] and all(.tests[]; .status == "passed")' results.json
