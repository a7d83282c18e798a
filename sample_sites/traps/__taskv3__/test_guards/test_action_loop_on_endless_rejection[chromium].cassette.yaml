taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [5 action_loop nudge, 10 action_loop terminate]
start:
- task: {goal: Redeem the voucher SPRING, url: 'http://127.0.0.1:<<port1>>/rejection'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/rejection
      title="Redeem a voucher"
      use header
      heading "Redeem a voucher"
      textbox "Voucher" required
      button "Redeem"
    widths: form=41, h1=36, header=100, main=78, text=36
    type: {selector: textbox "Voucher", text: SPRING}
  - page: ~ textbox "Voucher" value="SPRING" required
    click: {selector: button "Redeem"}
  - observe: {}
- steps:
  - page: |-
      ~ textbox "Voucher" value="SPRING" required invalid
      at end
      + status "That voucher is not valid."
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
- steps:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    click: {selector: button "Redeem"}
  then:
  - page: same
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING}
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8] 0:invalid=1
  [1262,24] 0.name="voucher" f=-+ 2:invalid=1
  [1380,10]
  [1410,10]
  [1440,10]
  [1576,10]
  [1606,10]
  [1636,10]
  [1666,10]
  [1696,10]
turn_count: 10
