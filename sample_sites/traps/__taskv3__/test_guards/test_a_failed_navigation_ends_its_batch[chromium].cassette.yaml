taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Redeem the voucher on another page
    url: http://127.0.0.1:<<port1>>/rejection
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/rejection"
      title "Redeem a voucher"
      text "Traps"
      heading "Redeem a voucher"
      textbox "Voucher" required
      button "Redeem"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: navigate
    args: {url: 'about:blank'}
    result: error
    facts: {error: origin_not_allowed}
  - call: type
    args: {selector: textbox "Voucher", text: SPRING}
    result: skipped
    facts: {skipped: page_moved}
- steps:
  - call: finish
    args: {status: terminated, reason: The other page cannot be opened.}
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1386, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 1432, output_tokens: 20}
    steps:
    - step: 1
      was_refused: true
      text: '"about:blank" is not on this site. The allowed origins are: http://127.0.0.1:<<port1>>.'
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1514, output_tokens: 24}
turn_count: 3
