taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Does the site take vouchers?
      read_only: true
      url: http://127.0.0.1:<<port1>>/rejection
  calls:
  - observe: {}
  usage: [1232, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        ref=1 textbox "Voucher" required
        ref=2 button "Redeem"
  calls:
  - type: {selector: ref=1, text: SPRING}
  - click: {selector: ref=2}
  usage: [1278, 20, 0]
- saw:
  - refused type: {refused: read_only}
  - skipped click: {skipped: batch_failed}
  calls:
  - finish: {status: completed, reason: 'Yes, there is a field for vouchers.'}
  usage: [1368, 26, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        textbox "Voucher" required
        button "Redeem"
firings: [2 read_only refuse]
turn_count: 3
