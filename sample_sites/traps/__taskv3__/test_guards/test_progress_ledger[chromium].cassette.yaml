taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [9 progress_ledger shadow]
start:
- task: {goal: Redeem a spring voucher, url: 'http://127.0.0.1:<<port1>>/rejection'}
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
    type: {selector: textbox "Voucher", text: SPRING21, press_enter: true}
  - observe: {}
- steps:
  - page: |-
      ~ textbox "Voucher" value="SPRING21" required invalid
      at end
      + status "That voucher is not valid."
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING21}
    type: {selector: textbox "Voucher", text: SPRING22, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING22" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING22}
    type: {selector: textbox "Voucher", text: SPRING23, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING23" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING23}
    type: {selector: textbox "Voucher", text: SPRING24, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING24" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING24}
    type: {selector: textbox "Voucher", text: SPRING25, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING25" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING25}
    type: {selector: textbox "Voucher", text: SPRING26, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING26" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING26}
    type: {selector: textbox "Voucher", text: SPRING27, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING27" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING27}
    type: {selector: textbox "Voucher", text: SPRING28, press_enter: true}
  - observe: {}
- steps:
  - page: ~ textbox "Voucher" value="SPRING28" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING28}
    type: {selector: textbox "Voucher", text: SPRING29, press_enter: true}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: No voucher is valid.}
    ok: {finished: terminated}
  then:
  - page: ~ textbox "Voucher" value="SPRING29" required invalid
    effects:
    - request: POST /api/rejection → 422
      fields: {voucher: SPRING29}
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8] 0:invalid=1
  [1262,22] 0.name="voucher" f=-+ 1:invalid=1
  [1372,22] 0.name=^ f=-+ 1:invalid=1
  [1454,22] 0.name=^ f=-+ 1:invalid=1
  [1536,22] 0.name=^ f=-+ 1:invalid=1
  [1618,22] 0.name=^ f=-+ 1:invalid=1
  [1700,22] 0.name=^ f=-+ 1:invalid=1
  [1782,22] 0.name=^ f=-+ 1:invalid=1
  [1864,22] 0.name=^ f=-+ 1:invalid=1
  [1946,22] 0.name=^ f=-+ 1:invalid=1
  [2028,20]
turn_count: 11
