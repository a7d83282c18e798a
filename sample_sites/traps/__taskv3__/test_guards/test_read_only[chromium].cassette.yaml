taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [2 read_only refuse]
start:
- task:
    goal: Does the site take vouchers?
    read_only: true
    url: http://127.0.0.1:<<port1>>/rejection
turns:
- steps:
  - observe: {}
- steps:
  - type: {selector: textbox "Voucher", text: SPRING}
    refused: {target: null, refused: read_only}
  - click: {selector: button "Redeem"}
    skipped: {target: null, skipped: batch_failed}
- steps:
  - finish: {status: completed, reason: 'Yes, there is a field for vouchers.'}
    ok: {finished: completed}
  then:
  - page: |-
      url=/rejection
      title="Redeem a voucher"
      use header
      heading "Redeem a voucher"
      textbox "Voucher" required
      button "Redeem"
    widths: form=41, h1=36, header=100, main=78, text=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1232,8] 0:invalid=1
  [1278,20]
  [1368,26]
turn_count: 3
