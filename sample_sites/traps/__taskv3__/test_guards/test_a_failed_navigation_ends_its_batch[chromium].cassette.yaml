taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Redeem the voucher on another page
    url: http://127.0.0.1:<<port1>>/rejection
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
    navigate: {url: 'about:blank'}
    error: {error: origin_not_allowed}
  - type: {selector: textbox "Voucher", text: SPRING}
    skipped: {target: null, skipped: page_moved}
- steps:
  - finish: {status: terminated, reason: The other page cannot be opened.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1386,8] 0:invalid=1
  [1432,20] 0:refused 0:text="\"about:blank\" is not on this site. The allowed origins are: http://127.0.0.1:<<port1>>."
  [1514,24]
turn_count: 3
