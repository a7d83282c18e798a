taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Add Persuasion by Jane Austen, a paperback of 20 December 1817
      secrets: [placeholder_password]
      now: '2021-06-15T12:00:00+00:00'
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
  calls:
  - observe: {}
  usage: [1418, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/login/?next=/admin/bookshop/book/
        title="Log in | Django site admin"
        ref=1 link "Django administration" href="/admin/"
        ref=2 button "Toggle theme (current theme: auto)"
        ref=3 textbox "Username:" required
        ref=4 textbox "Password:" type="password" required
        ref=5 button "Log in"
  calls:
  - type: {selector: ref=3, text: librarian}
  - type: {selector: ref=4, text: placeholder_password}
  - click: {selector: ref=5}
  - observe: {}
  usage: [1494, 34, 0]
- saw:
  - ok type: {target: 'textbox "Username:"'}
  - ok type: {target: 'textbox "Password:"'}
  - ok click:
      target: button "Log in"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
      appeared:
      - Welcome, librarian.
      - /
      - ›
      - › Books
      - Select book to change
      - Search
      - 0 of 3 selected
      - Percy Shelley | Jan. 10, 1826
      - Mary Shelley | Jan. 1, 1818
      - Jane Austen | Dec. 23, 1815
      - 3 books
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/
        title="Select book to change | Django site admin"
        ref=6 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=7 link "View site" href="/"
        text "/"
        ref=8 link "Change password" href="/admin/password_change/"
        text "/"
        ref=9 button "Log out"
        ref=10 button "Toggle theme (current theme: auto)"
        ref=11 link "Home" href="/admin/"
        text "›"
        ref=12 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "› Books"
        ref=13 button "Toggle navigation"
        ref=14 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=15 link "Authentication and Authorization" href="/admin/auth/"
        ref=16 link "Groups" href="/admin/auth/group/"
        ref=17 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=18 link "Users" href="/admin/auth/user/"
        ref=19 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=20 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=21 link "Authors" href="/admin/bookshop/author/"
        ref=22 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=23 link "Books" href="/admin/bookshop/book/" current
        ref=24 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Select book to change"
        ref=25 link "Add book" href="/admin/bookshop/book/add/"
        img "Search"
        ref=26 textbox "Search"
        ref=27 button "Search"
        ref=28 combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
        ref=29 button "Go"
        text "0 of 3 selected"
        ref=30 checkbox "Select all objects on this page for an action"
        ref=31 link "Title" href="/admin/bookshop/book/?o=1"
        ref=32 link "Author" href="/admin/bookshop/book/?o=2"
        ref=33 link "Published" href="/admin/bookshop/book/?o=3"
        ref=34 checkbox "Select this object for an action - The Last Man"
        ref=35 link "The Last Man" href="/admin/bookshop/book/3/change/"
        text "Percy Shelley | Jan. 10, 1826"
        ref=36 checkbox "Select this object for an action - Frankenstein"
        ref=37 link "Frankenstein" href="/admin/bookshop/book/2/change/"
        text "Mary Shelley | Jan. 1, 1818"
        ref=38 checkbox "Select this object for an action - Emma"
        ref=39 link "Emma" href="/admin/bookshop/book/1/change/"
        text "Jane Austen | Dec. 23, 1815"
        text "3 books"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - click: {selector: ref=25}
  - observe: {}
  usage: [2104, 14, 0]
- saw:
  - ok click:
      target: link "Add book"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/add/
      appeared: [›, › Add book, Add book, '|']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/add/
        title="Add book | Django site admin"
        ref=40 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=41 link "View site" href="/"
        text "/"
        ref=42 link "Change password" href="/admin/password_change/"
        text "/"
        ref=43 button "Log out"
        ref=44 button "Toggle theme (current theme: auto)"
        ref=45 link "Home" href="/admin/"
        text "›"
        ref=46 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "›"
        ref=47 link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
        text "› Add book"
        ref=48 button "Toggle navigation"
        ref=49 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=50 link "Authentication and Authorization" href="/admin/auth/"
        ref=51 link "Groups" href="/admin/auth/group/"
        ref=52 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=53 link "Users" href="/admin/auth/user/"
        ref=54 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=55 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=56 link "Authors" href="/admin/bookshop/author/"
        ref=57 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=58 link "Books" within="Toggle navigation" href="/admin/bookshop/book/" current
        ref=59 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Add book"
        ref=60 textbox "Title:" required
        ref=61 combobox "Author:"
        ref=62 link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
        ref=63 combobox "Binding:" value="---------" options=["---------", "Hardback", "Paperback"] required
        ref=64 textbox "Published:" required
        ref=65 link "Today"
        text "|"
        ref=66 link "Choose a Date"
        ref=67 button "Save"
        ref=68 button "Save and add another"
        ref=69 button "Save and continue editing"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - type: {selector: ref=60, text: Persuasion}
  - select_combobox: {selector: ref=61, value: Jane Austen}
  - select_option: {selector: ref=63, label: Paperback}
  - type: {selector: ref=64, text: '1817-12-20'}
  - click: {selector: ref=67}
  usage: [2052, 52, 0]
- saw:
  - ok type: {target: 'textbox "Title:"'}
  - ok select_combobox:
      target: combobox "Author:"
      value: Jane Austen
      appeared: [Change selected author, View selected author]
  - ok select_option: {target: 'combobox "Binding:"', value: Paperback}
  - ok type: {target: 'textbox "Published:"'}
  - ok click:
      target: button "Save"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
      appeared:
      - › Books
      - The book “
      - ” was added successfully.
      - Select book to change
      - Search
      - 0 of 4 selected
      - Jane Austen | Dec. 20, 1817
      - Percy Shelley | Jan. 10, 1826
      - Mary Shelley | Jan. 1, 1818
      - Jane Austen | Dec. 23, 1815
      - 4 books
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [2278, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /admin/login/?next=/admin/bookshop/book/ → 302 csrfmiddlewaretoken="<token>" next="/admin/bookshop/book/" password="placeholder_password" username="librarian"
      - POST /admin/bookshop/book/add/ → 302 _save="Save" author="1" binding="soft" csrfmiddlewaretoken="<token>" published="1817-12-20" title="Persuasion"
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/
        title="Select book to change | Django site admin"
        link "Django administration" href="/admin/"
        text "Welcome, librarian."
        link "View site" href="/"
        text "/"
        link "Change password" href="/admin/password_change/"
        text "/"
        button "Log out"
        button "Toggle theme (current theme: auto)"
        link "Home" href="/admin/"
        text "›"
        link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "› Books"
        button "Toggle navigation"
        searchbox "Filter navigation items" placeholder="Start typing to filter…"
        link "Authentication and Authorization" href="/admin/auth/"
        link "Groups" href="/admin/auth/group/"
        link "Add" within="Groups" href="/admin/auth/group/add/"
        link "Users" href="/admin/auth/user/"
        link "Add" within="Users" href="/admin/auth/user/add/"
        link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        link "Authors" href="/admin/bookshop/author/"
        link "Add" within="Authors" href="/admin/bookshop/author/add/"
        link "Books" href="/admin/bookshop/book/" current
        link "Add" within="Books" href="/admin/bookshop/book/add/"
        text "The book “"
        link "Persuasion" within="The book “" href="/admin/bookshop/book/4/change/"
        text "” was added successfully."
        heading "Select book to change"
        link "Add book" href="/admin/bookshop/book/add/"
        img "Search"
        textbox "Search"
        button "Search"
        combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
        button "Go"
        text "0 of 4 selected"
        checkbox "Select all objects on this page for an action"
        link "Title" href="/admin/bookshop/book/?o=1"
        link "Author" href="/admin/bookshop/book/?o=2"
        link "Published" href="/admin/bookshop/book/?o=3"
        checkbox "Select this object for an action - Persuasion"
        link "Persuasion" within="Select book to change" href="/admin/bookshop/book/4/change/"
        text "Jane Austen | Dec. 20, 1817"
        checkbox "Select this object for an action - The Last Man"
        link "The Last Man" href="/admin/bookshop/book/3/change/"
        text "Percy Shelley | Jan. 10, 1826"
        checkbox "Select this object for an action - Frankenstein"
        link "Frankenstein" href="/admin/bookshop/book/2/change/"
        text "Mary Shelley | Jan. 1, 1818"
        checkbox "Select this object for an action - Emma"
        link "Emma" href="/admin/bookshop/book/1/change/"
        text "Jane Austen | Dec. 23, 1815"
        text "4 books"
  probes:
    identity: [new]
turn_count: 5
