taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Attach all three files
      files: [resume, receipt, expenses]
      url: http://127.0.0.1:<<port1>>/upload
  calls:
  - observe: {}
  usage: [1398, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/upload
        title="Uploads"
        ref=1 link "Widgets" href="/"
        heading "Uploads"
        text "A hidden input, a picker button and a drop zone."
        ref=2 file "Choose a résumé"
        ref=3 button "Attach a receipt"
        ref=4 button "Drop expenses here"
        ref=5 button "Save"
  calls:
  - file_upload: {selector: ref=2, file: resume}
  - file_upload: {selector: ref=3, file: receipt}
  - file_upload: {selector: ref=4, file: expenses}
  - click: {selector: ref=5}
  usage: [1484, 40, 0]
- saw:
  - ok file_upload:
      target: file "Choose a résumé"
      file: resume.txt
      appeared: [Attached resume.txt]
  - ok file_upload:
      target: button "Attach a receipt"
      file: receipt.txt
      appeared: [Attached receipt.txt]
  - ok file_upload:
      target: button "Drop expenses here"
      file: expenses.txt
      appeared: [Attached expenses.txt]
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, resume | resume.txt, receipt | receipt.txt, expenses | expenses.txt]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1636, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /upload → 200 expenses="<file expenses.txt>" receipt="<file receipt.txt>" resume="<file resume.txt>"
      page: |-
        url=http://127.0.0.1:<<port1>>/upload
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "resume | resume.txt"
        text "receipt | receipt.txt"
        text "expenses | expenses.txt"
  probes:
    identity: [new]
turn_count: 3
