taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Which mugs are for sale?
    url: http://127.0.0.1:<<port1>>
    output: [string]
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/
      title="Kiln"
      use pottery-for-every
    widths: article=18 18 18 18, form=75, h1=75, header=100, main=78, section=75, text=100
    type: {selector: searchbox "Search products", text: mug, press_enter: true}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: The shop sells two mugs.
      extracted_output: [Blue mug, Red mug]
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/?q=mug
      - heading "Pottery for every day"
      - searchbox "Search products"
      + heading "Results for “mug”"
      + searchbox "Search products" value="mug"
      - link "Green teapot"
      - ... text "$24.00"
    widths: article=18 18
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1228,8]
  [1352,22] 0.name="q" 0.form="/" f=-+ i=-+ 0:url_moved
  [1412,32]
turn_count: 3
