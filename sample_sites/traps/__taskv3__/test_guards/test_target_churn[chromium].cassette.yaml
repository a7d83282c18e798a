taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [4 target_churn shadow]
start:
- task: {goal: Change the username to grace, url: 'http://127.0.0.1:<<port1>>/locked'}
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
- steps:
  - page: same
    type: {selector: textbox "Username", text: Grace}
    error: {error: disabled}
- steps:
  - page: same
    type: {selector: textbox "Username", text: GRACE}
    error: {error: disabled}
- steps:
  - finish: {status: terminated, reason: The username is locked.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1218,8]
  [1268,14] 0.name="username" 0:refused 0:text="textbox \"Username\" is disabled. Something else must be done first, such as filling a required field."
  [1318,14] 0.name=^ 0:refused 0:text="textbox \"Username\" is disabled. Something else must be done first, such as filling a required field."
  [1368,14] 0.name=^ 0:refused 0:text="textbox \"Username\" is disabled. Something else must be done first, such as filling a required field."
  [1418,20]
turn_count: 5
