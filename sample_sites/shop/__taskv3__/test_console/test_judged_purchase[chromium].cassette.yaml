taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Buy three of the cheapest mug, and report the order's number and total
      data:
        name: Ada Lovelace
        email: ada@example.test
        address: 12 Harbour Street, Bergen
        country: Norway
      url: http://127.0.0.1:<<port1>>
      output: {order_number: string, total: number | string}
  calls:
  - observe: {}
  usage: [1500, 8, 0]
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
  - click: {selector: ref=7}
  - observe: {}
  usage: [1624, 14, 0]
- saw:
  - ok click:
      target: link "Red mug"
      url: http://127.0.0.1:<<port1>>/products/red-mug
      appeared: [Red mug, 'Enamel, 300 ml.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/products/red-mug
        title="Red mug"
        ref=10 link "Kiln" href="/"
        ref=11 link "Find an order" href="/orders"
        ref=12 link "Cart" href="/cart"
        heading "Red mug"
        text "$17.00"
        text "Enamel, 300 ml."
        ref=13 spinbutton "Quantity" value="1" required
        ref=14 button "Add to cart"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - type: {selector: ref=13, text: '3'}
  - click: {selector: ref=14}
  - observe: {}
  usage: [1662, 24, 0]
- saw:
  - ok type: {target: spinbutton "Quantity"}
  - ok click:
      target: button "Add to cart"
      url: http://127.0.0.1:<<port1>>/cart
      appeared: [Your cart, Red mug × 3, $51.00, 'Total: $51.00']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/cart
        title="Your cart"
        ref=15 link "Kiln" href="/"
        ref=16 link "Find an order" href="/orders"
        ref=17 link "Cart" href="/cart"
        heading "Your cart"
        text "Red mug × 3"
        text "$51.00"
        ref=18 button "Remove"
        text "Total: $51.00"
        ref=19 link "Checkout" href="/checkout"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - click: {selector: ref=19}
  - observe: {}
  usage: [1774, 14, 0]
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
        text "Red mug × 3"
        text "Total: $51.00"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - type: {selector: ref=23, text: Ada Lovelace}
  - type: {selector: ref=24, text: ada@example.test}
  - type: {selector: ref=25, text: '12 Harbour Street, Bergen'}
  - select_option: {selector: ref=26, label: Norway}
  - click: {selector: ref=27}
  - observe: {}
  usage: [1872, 62, 0]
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
        ref=28 link "Kiln" href="/"
        ref=29 link "Find an order" href="/orders"
        ref=30 link "Cart" href="/cart"
        heading "Thank you"
        text "Order <<value1>> was placed on <<date2>>."
        text "Total: $51.00"
        text "A receipt is on its way to ada@example.test."
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, same, same, new]
  calls:
  - finish:
      status: completed
      reason: Ordered three Red mugs, the cheapest at $17.00.
      extracted_output: {order_number: <<value1>>, total: '51.00'}
  usage: [2046, 38, 0]
- saw:
  - question goal_check: {}
  calls:
  - answer: {verdict: achieved, quote: ''}
  usage: [748, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /cart → 303 product="red-mug" quantity="3"
      - POST /checkout → 303 address="12 Harbour Street, Bergen" country="Norway" email="ada@example.test" name="Ada Lovelace"
      page: |-
        url=http://127.0.0.1:<<port1>>/thanks
        title="Thank you"
        link "Kiln" href="/"
        link "Find an order" href="/orders"
        link "Cart" href="/cart"
        heading "Thank you"
        text "Order <<value1>> was placed on <<date3>>."
        text "Total: $51.00"
        text "A receipt is on its way to ada@example.test."
literals: [cdb5fa47]
turn_count: 7
