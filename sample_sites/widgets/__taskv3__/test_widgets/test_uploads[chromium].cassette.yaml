taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Attach all three files
    files: [resume, receipt, expenses]
    url: http://127.0.0.1:<<port1>>/upload
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/upload
      title="Uploads"
      use header
      heading "Uploads"
      text "A hidden input, a picker button and a drop zone."
      file "Choose a résumé"
      button "Attach a receipt"
      button "Drop expenses here"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    file_upload: {selector: file "Choose a résumé", file: resume}
    ok: {file: resume.txt}
  - page: |-
      ~ file "Choose a résumé" value=["resume.txt"]
      after button "Drop expenses here"
      + text "Attached resume.txt"
    file_upload: {selector: button "Attach a receipt", file: receipt}
    ok: {file: receipt.txt}
  - page: |-
      after text "Attached resume.txt"
      + text "Attached receipt.txt"
    file_upload: {selector: button "Drop expenses here", file: expenses}
    ok: {file: expenses.txt}
  - page: |-
      after text "Attached receipt.txt"
      + text "Attached expenses.txt"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Uploads"
      - ... button "Save"
      + use saved
      + text "resume | resume.txt"
      + text "receipt | receipt.txt"
      + text "expenses | expenses.txt"
    effects:
    - request: POST /upload → 200
      fields:
        expenses: <file expenses.txt>
        receipt: <file receipt.txt>
        resume: <file resume.txt>
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1398,8]
  [1484,40] 0.name="resume" f=-+
  [1636,14] i=+
turn_count: 3
