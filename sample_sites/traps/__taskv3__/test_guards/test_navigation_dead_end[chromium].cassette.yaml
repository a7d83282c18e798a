taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [1 navigation_dead_end terminate]
start:
- event: task
  facts: {goal: Open the old report, url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/frozen"
      title "Sales report"
      text "Traps"
      heading "Sales report"
      text "Preparing your report."
      button "Retry"
      button "Export"
      button "Print"
      button "Share"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: navigate
    args: {url: 'http://127.0.0.1:<<port1>>/old-report'}
    result: ok
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/frozen"
      - title "Sales report"
      + url "http://127.0.0.1:<<port1>>/old-report"
      + title "Page not found"
      @@
      - heading "Sales report"
      - text "Preparing your report."
      - button "Retry"
      - button "Export"
      - button "Print"
      - button "Share"
      + heading "Page not found"
      + text "There is nothing at this address."
    effects:
    - {kind: request, subject: GET /old-report → 404}
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '36'}
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1216, output_tokens: 10}
    steps:
    - step: 1
      effects: {navigated: true, dead_end: 404}
turn_count: 1
