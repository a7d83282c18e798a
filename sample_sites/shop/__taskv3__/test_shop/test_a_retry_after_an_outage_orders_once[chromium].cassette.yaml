taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Buy two blue mugs
      data:
        name: Ada Example
        email: ada@example.test
        address: 1 Harbour Street
        country: Norway
      url: http://127.0.0.1:<<port1>>
  calls:
  - observe: {}
  usage: [1406, 8, 0]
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
  - click: {selector: ref=6}
  - observe: {}
  usage: [1530, 14, 0]
- saw:
  - ok click:
      target: link "Blue mug"
      url: http://127.0.0.1:<<port1>>/products/blue-mug
      appeared: [Blue mug, 'Stoneware, 350 ml.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/products/blue-mug
        title="Blue mug"
        ref=10 link "Kiln" href="/"
        ref=11 link "Find an order" href="/orders"
        ref=12 link "Cart" href="/cart"
        heading "Blue mug"
        text "$19.00"
        text "Stoneware, 350 ml."
        ref=13 spinbutton "Quantity" value="1" required
        ref=14 button "Add to cart"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - type: {selector: ref=13, text: '2'}
  - click: {selector: ref=14}
  - observe: {}
  usage: [1568, 24, 0]
- saw:
  - ok type: {target: spinbutton "Quantity"}
  - ok click:
      target: button "Add to cart"
      url: http://127.0.0.1:<<port1>>/cart
      appeared: [Your cart, Blue mug × 2, $38.00, 'Total: $38.00']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/cart
        title="Your cart"
        ref=15 link "Kiln" href="/"
        ref=16 link "Find an order" href="/orders"
        ref=17 link "Cart" href="/cart"
        heading "Your cart"
        text "Blue mug × 2"
        text "$38.00"
        ref=18 button "Remove"
        text "Total: $38.00"
        ref=19 link "Checkout" href="/checkout"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - click: {selector: ref=19}
  - observe: {}
  usage: [1680, 14, 0]
- saw:
  - ok click:
      target: link "Checkout"
      url: http://127.0.0.1:<<port1>>/checkout
      appeared: [Delivery]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/checkout
        title="Checkout"
        ref=20 link "Kiln" href="/"
        ref=21 link "Find an order" href="/orders"
        ref=22 link "Cart" href="/cart"
        heading "Delivery"
        ref=23 textbox "Full name" required
        ref=24 textbox "Email" required
        ref=25 textbox "Address" required
        ref=26 combobox "Country" value="Choose…" options=["Choose…", "Denmark", "Norway", "Sweden"] required
        ref=27 button "Place order"
        text "Blue mug × 2"
        text "Total: $38.00"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - type: {selector: ref=23, text: Ada Example}
  - type: {selector: ref=24, text: ada@example.test}
  - type: {selector: ref=25, text: 1 Harbour Street}
  - select_option: {selector: ref=26, label: Norway}
  - click: {selector: ref=27}
  - observe: {}
  usage: [1778, 60, 0]
- saw:
  - ok type: {target: textbox "Full name"}
  - ok type: {target: textbox "Email"}
  - ok type: {target: textbox "Address"}
  - ok select_option: {target: combobox "Country", value: Norway}
  - ok click:
      target: button "Place order"
      failed_requests: [POST /checkout 503]
      reloaded: true
      url: http://127.0.0.1:<<port1>>/checkout
      status: 503
      appeared: [HTTP 503]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/checkout
        text "HTTP 503"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, same, same, new]
  calls:
  - navigate: {url: 'http://127.0.0.1:<<port1>>/checkout'}
  - observe: {}
  usage: [1874, 14, 0]
- saw:
  - ok navigate:
      url: http://127.0.0.1:<<port1>>/checkout
      status: 200
      appeared: [Delivery, Blue mug × 2, 'Total: $38.00']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/checkout
        title="Checkout"
        ref=28 link "Kiln" href="/"
        ref=29 link "Find an order" href="/orders"
        ref=30 link "Cart" href="/cart"
        heading "Delivery"
        ref=31 textbox "Full name" required
        ref=32 textbox "Email" required
        ref=33 textbox "Address" required
        ref=34 combobox "Country" value="Choose…" options=["Choose…", "Denmark", "Norway", "Sweden"] required
        ref=35 button "Place order"
        text "Blue mug × 2"
        text "Total: $38.00"
  probes:
    identity: [same, new]
  calls:
  - type: {selector: ref=31, text: Ada Example}
  - type: {selector: ref=32, text: ada@example.test}
  - type: {selector: ref=33, text: 1 Harbour Street}
  - select_option: {selector: ref=34, label: Norway}
  - click: {selector: ref=35}
  - observe: {}
  usage: [2050, 60, 0]
- saw:
  - ok type: {target: textbox "Full name"}
  - ok type: {target: textbox "Email"}
  - ok type: {target: textbox "Address"}
  - ok select_option: {target: combobox "Country", value: Norway}
  - ok click:
      target: button "Place order"
      url: http://127.0.0.1:<<port1>>/thanks
      appeared:
      - Thank you
      - Order <<value1>> was placed on <<date1>>.
      - A receipt is on its way to ada@example.test.
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/thanks
        title="Thank you"
        ref=36 link "Kiln" href="/"
        ref=37 link "Find an order" href="/orders"
        ref=38 link "Cart" href="/cart"
        heading "Thank you"
        text "Order <<value1>> was placed on <<date2>>."
        text "Total: $38.00"
        text "A receipt is on its way to ada@example.test."
  probes:
    fingerprint: [new, new]
    identity: [same, same, same, same, same, new]
  calls:
  - finish: {status: completed, reason: 'The order is placed, at the second try.'}
  usage: [2222, 28, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /cart → 303 product="blue-mug" quantity="2"
      - POST /checkout → 503 address="1 Harbour Street" country="Norway" email="ada@example.test" name="Ada Example"
      - POST /checkout → 303 address="1 Harbour Street" country="Norway" email="ada@example.test" name="Ada Example"
      page: |-
        url=http://127.0.0.1:<<port1>>/thanks
        title="Thank you"
        link "Kiln" href="/"
        link "Find an order" href="/orders"
        link "Cart" href="/cart"
        heading "Thank you"
        text "Order <<value1>> was placed on <<date3>>."
        text "Total: $38.00"
        text "A receipt is on its way to ada@example.test."
literals: [cdb5fa47]
turn_count: 8
