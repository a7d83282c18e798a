taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Download nine statements, url: 'http://127.0.0.1:<<port1>>/statements'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/statements
      title="Statements"
      use header
      heading "Statements"
      button "Download next"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-01.csv
      fields:
        lines: ['month,balance', '1,100']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-02.csv
      fields:
        lines: ['month,balance', '2,200']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-03.csv
      fields:
        lines: ['month,balance', '3,300']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-04.csv
      fields:
        lines: ['month,balance', '4,400']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-05.csv
      fields:
        lines: ['month,balance', '5,500']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-06.csv
      fields:
        lines: ['month,balance', '6,600']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-07.csv
      fields:
        lines: ['month,balance', '7,700']
    click: {selector: button "Download next"}
- steps:
  - page: same
    effects:
    - download: statement-08.csv
      fields:
        lines: ['month,balance', '8,800']
    click: {selector: button "Download next"}
- steps:
  - finish: {status: completed, reason: Nine statements are downloaded.}
    ok: {finished: completed}
  then:
  - page: same
    effects:
    - download: statement-09.csv
      fields:
        lines: ['month,balance', '9,900']
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1246,10] 0:download="new"
  [1272,10] 0:download="new"
  [1298,10] 0:download="new"
  [1324,10] 0:download="new"
  [1350,10] 0:download="new"
  [1376,10] 0:download="new"
  [1402,10] 0:download="new"
  [1428,10] 0:download="new"
  [1454,10] 0:download="new"
  [1480,20]
turn_count: 11
