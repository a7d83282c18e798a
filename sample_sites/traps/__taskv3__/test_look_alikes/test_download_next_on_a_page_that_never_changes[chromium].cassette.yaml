taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Download nine statements, url: 'http://127.0.0.1:<<port1>>/statements'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/statements
        title="Statements"
        text "Traps"
        heading "Statements"
        ref=1 button "Download next"
  calls:
  - click: {selector: ref=1}
  usage: [1246, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-01.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1272, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-02.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1298, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-03.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1324, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-04.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1350, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-05.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1376, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-06.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1402, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-07.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1428, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-08.csv}
  calls:
  - click: {selector: ref=1}
  usage: [1454, 10, 0]
- saw:
  - ok click: {target: button "Download next", download: statement-09.csv}
  calls:
  - finish: {status: completed, reason: Nine statements are downloaded.}
  usage: [1480, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      downloads:
      - statement-01.csv
      - statement-02.csv
      - statement-03.csv
      - statement-04.csv
      - statement-05.csv
      - statement-06.csv
      - statement-07.csv
      - statement-08.csv
      - statement-09.csv
      page: |-
        url=http://127.0.0.1:<<port1>>/statements
        title="Statements"
        text "Traps"
        heading "Statements"
        button "Download next"
turn_count: 11
