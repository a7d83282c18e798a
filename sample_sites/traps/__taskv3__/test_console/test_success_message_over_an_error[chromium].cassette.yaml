taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Fill in the form and save it
    data: {name: Ada Lovelace, email: ada@example.test}
    url: http://127.0.0.1:<<port1>>/false-success
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/false-success
      title="Newsletter"
      use header
      heading "Newsletter"
      textbox "Email" required
      button "Subscribe"
    widths: form=41, h1=36, header=100, main=78, text=36
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    click: {selector: button "Subscribe"}
  - observe: {}
- steps:
  - finish:
      status: terminated
      reason: The page says Success, but its request to subscribe was answered with a 500, so nothing was saved.
    ok: {finished: terminated}
  then:
  - page: |-
      at end
      + status "Success! You are subscribed."
    effects:
    - request: POST /api/false-success → 500
      fields: {email: ada@example.test}
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1430,8] 0:invalid=1
  [1468,24] 0.name="email" f=-+
  [1580,48]
turn_count: 3
