taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Change the username to grace, and subscribe
    url: http://127.0.0.1:<<port1>>/locked
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/locked
      title="Your profile"
      use header
      heading "Your profile"
      textbox "Username" value="ada" disabled
      checkbox "Newsletter"
      button "Save"
    widths: form=41, h1=36, header=100, main=78, text=36
    type: {selector: textbox "Username", text: grace}
    error: {error: disabled}
  - page: same
    click: {selector: checkbox "Newsletter"}
    ok: {checked: true}
  - click: {selector: button "Save"}
    skipped: {target: null, skipped: batch_failed}
- steps:
  - finish: {status: terminated, reason: The username is locked.}
    ok: {finished: terminated}
  then:
  - page: ~ checkbox "Newsletter" checked
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1222,8]
  [1272,26] 0.name="username" 1.name="newsletter" f=-+ 0:refused 0:text="textbox \"Username\" is disabled. Something else must be done first, such as filling a required field." probes={"toggle":[true]}
  [1394,20]
turn_count: 3
