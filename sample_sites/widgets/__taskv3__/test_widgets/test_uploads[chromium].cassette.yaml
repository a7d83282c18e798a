taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Attach all three files
    files: [resume, receipt, expenses]
    url: http://127.0.0.1:<<port1>>/upload
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/upload"
      title "Uploads"
      link "Widgets" href="/"
      heading "Uploads"
      text "A hidden input, a picker button and a drop zone."
      file "Choose a résumé"
      button "Attach a receipt"
      button "Drop expenses here"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: file_upload
    args: {selector: file "Choose a résumé", file: resume}
    result: ok
    facts: {target: file "Choose a résumé", file: resume.txt}
  - page: |-
      @@
      - file "Choose a résumé"
      + file "Choose a résumé" value=["resume.txt"]
      @@
      + text "Attached resume.txt"
        button "Save"
    call: file_upload
    args: {selector: button "Attach a receipt", file: receipt}
    result: ok
    facts: {target: button "Attach a receipt", file: receipt.txt}
  - page: |-
      @@
        text "Attached resume.txt"
      + text "Attached receipt.txt"
    call: file_upload
    args: {selector: button "Drop expenses here", file: expenses}
    result: ok
    facts: {target: button "Drop expenses here", file: expenses.txt}
  - page: |-
      @@
        text "Attached receipt.txt"
      + text "Attached expenses.txt"
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - title "Uploads"
      + title "Saved"
      @@
      - heading "Uploads"
      - text "A hidden input, a picker button and a drop zone."
      - file "Choose a résumé" value=["resume.txt"]
      - button "Attach a receipt"
      - button "Drop expenses here"
      - text "Attached resume.txt"
      - text "Attached receipt.txt"
      - text "Attached expenses.txt"
      - button "Save"
      + heading "Saved"
      + text "resume | resume.txt"
      + text "receipt | receipt.txt"
      + text "expenses | expenses.txt"
    effects:
    - kind: request
      subject: POST /upload → 200
      fields:
        expenses: <file expenses.txt>
        receipt: <file receipt.txt>
        resume: <file resume.txt>
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', table: '36', text: '100'}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1398, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1484, output_tokens: 40}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: resume}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
    - step: 4
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1636, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
