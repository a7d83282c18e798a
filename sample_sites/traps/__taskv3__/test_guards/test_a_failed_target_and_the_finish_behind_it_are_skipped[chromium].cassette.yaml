taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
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
  - hover: {selector: textbox "Username"}
    skipped: {target: null, skipped: target_failed}
  - finish: {status: completed, reason: The username is changed.}
    skipped: {skipped: batch_failed}
- steps:
  - finish: {status: terminated, reason: The username is locked.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1384,8]
  [1434,36] 0.name="username" 0:refused 0:text="textbox \"Username\" is disabled. Something else must be done first, such as filling a required field."
  [1570,20]
turn_count: 3
