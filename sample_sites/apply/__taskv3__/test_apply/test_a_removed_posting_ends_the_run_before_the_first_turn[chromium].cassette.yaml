taskv3_cassette: 3
observation_format: 2
answered_by: nobody
checks: [console, sockets, downloads, charts, layout]
firings: [0 navigation_dead_end terminate]
start:
- event: task
  facts: {goal: Apply for this job, url: 'http://127.0.0.1:<<port1>>/jobs/glaze-chemist'}
- page: |-
    url "http://127.0.0.1:<<port1>>/jobs/glaze-chemist"
    title "This posting was removed"
    link "Kiln careers" href="/"
    heading "This posting was removed"
    text "The position is filled."
  effects:
  - {kind: request, subject: GET /jobs/glaze-chemist → 410}
  findings:
  - kind: layout
    subject: widths
    fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
  event: end
  facts: {status: terminated}
turns: []
bookkeeping:
  noise:
    names: {port1: ''}
turn_count: 0
