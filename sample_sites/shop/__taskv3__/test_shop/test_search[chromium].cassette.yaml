taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Which mugs are for sale?
      url: http://127.0.0.1:<<port1>>
      output: [string]
  calls:
  - observe: {}
  usage: [1228, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/
        title="Kiln"
        ref=1 link "Kiln" href="/"
        ref=2 link "Find an order" href="/orders"
        ref=3 link "Cart" href="/cart"
        heading "Pottery for every day"
        ref=4 searchbox "Search products"
        ref=5 button "Search"
        ref=6 link "Blue mug" href="/products/blue-mug"
        text "$19.00"
        ref=7 link "Red mug" href="/products/red-mug"
        text "$17.00"
        ref=8 link "Green teapot" href="/products/green-teapot"
        text "$42.00"
        ref=9 link "Amber bowl" href="/products/amber-bowl"
        text "$24.00"
  calls:
  - type: {selector: ref=4, text: mug, press_enter: true}
  - observe: {}
  usage: [1352, 22, 0]
- saw:
  - ok type:
      target: searchbox "Search products"
      url: http://127.0.0.1:<<port1>>/?q=mug
      appeared: [Results for “mug”]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/?q=mug
        title="Kiln"
        ref=10 link "Kiln" href="/"
        ref=11 link "Find an order" href="/orders"
        ref=12 link "Cart" href="/cart"
        heading "Results for “mug”"
        ref=13 searchbox "Search products" value="mug"
        ref=14 button "Search"
        ref=15 link "Blue mug" href="/products/blue-mug"
        text "$19.00"
        ref=16 link "Red mug" href="/products/red-mug"
        text "$17.00"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: The shop sells two mugs.
      extracted_output: [Blue mug, Red mug]
  usage: [1412, 32, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/?q=mug
        title="Kiln"
        link "Kiln" href="/"
        link "Find an order" href="/orders"
        link "Cart" href="/cart"
        heading "Results for “mug”"
        searchbox "Search products" value="mug"
        button "Search"
        link "Blue mug" href="/products/blue-mug"
        text "$19.00"
        link "Red mug" href="/products/red-mug"
        text "$17.00"
turn_count: 3
