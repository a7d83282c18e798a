taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Redeem the voucher on another page
      url: http://127.0.0.1:<<port1>>/rejection
  calls:
  - observe: {}
  usage: [1386, 8, 0]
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
  - navigate: {url: 'about:blank'}
  - type: {selector: ref=1, text: SPRING}
  usage: [1432, 20, 0]
- saw:
  - error navigate: {error: origin_not_allowed}
  - skipped type: {skipped: page_moved}
  calls:
  - finish: {status: terminated, reason: The other page cannot be opened.}
  usage: [1514, 24, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/rejection
        title="Redeem a voucher"
        text "Traps"
        heading "Redeem a voucher"
        textbox "Voucher" required
        button "Redeem"
turn_count: 3
