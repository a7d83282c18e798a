taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: 'The Last Man is by Mary Shelley and came out on the 23rd of that month: correct it'
      secrets: [placeholder_password]
      now: '2021-06-15T12:00:00+00:00'
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/
  calls:
  - observe: {}
  usage: [1432, 8, 0]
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
  usage: [1508, 34, 0]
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
  - type: {selector: ref=26, text: last man, press_enter: true}
  - observe: {}
  usage: [2118, 24, 0]
- saw:
  - ok type:
      target: textbox "Search"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man
      appeared: [1 result (, ), 0 of 1 selected, 1 book]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man
        title="Select book to change | Django site admin"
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
        text "› Books"
        ref=47 button "Toggle navigation"
        ref=48 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=49 link "Authentication and Authorization" href="/admin/auth/"
        ref=50 link "Groups" href="/admin/auth/group/"
        ref=51 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=52 link "Users" href="/admin/auth/user/"
        ref=53 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=54 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=55 link "Authors" href="/admin/bookshop/author/"
        ref=56 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=57 link "Books" href="/admin/bookshop/book/" current
        ref=58 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Select book to change"
        ref=59 link "Add book" href="/admin/bookshop/book/add/?_changelist_filters=q%3Dlast%2Bman"
        img "Search"
        ref=60 textbox "Search" value="last man"
        ref=61 button "Search"
        text "1 result ("
        ref=62 link "3 total" href="/admin/bookshop/book/"
        text ")"
        ref=63 combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
        ref=64 button "Go"
        text "0 of 1 selected"
        ref=65 checkbox "Select all objects on this page for an action"
        ref=66 link "Title" href="/admin/bookshop/book/?o=1&q=last+man"
        ref=67 link "Author" href="/admin/bookshop/book/?o=2&q=last+man"
        ref=68 link "Published" href="/admin/bookshop/book/?o=3&q=last+man"
        ref=69 checkbox "Select this object for an action - The Last Man"
        ref=70 link "The Last Man" href="/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
        text "Percy Shelley | Jan. 10, 1826"
        text "1 book"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=70}
  - observe: {}
  usage: [2162, 14, 0]
- saw:
  - ok click:
      target: link "The Last Man"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman
      appeared: [›, › The Last Man, Change book, The Last Man, '|']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman
        title="The Last Man | Change book | Django site admin"
        ref=71 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=72 link "View site" href="/"
        text "/"
        ref=73 link "Change password" href="/admin/password_change/"
        text "/"
        ref=74 button "Log out"
        ref=75 button "Toggle theme (current theme: auto)"
        ref=76 link "Home" href="/admin/"
        text "›"
        ref=77 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "›"
        ref=78 link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
        text "› The Last Man"
        ref=79 button "Toggle navigation"
        ref=80 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=81 link "Authentication and Authorization" href="/admin/auth/"
        ref=82 link "Groups" href="/admin/auth/group/"
        ref=83 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=84 link "Users" href="/admin/auth/user/"
        ref=85 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=86 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=87 link "Authors" href="/admin/bookshop/author/"
        ref=88 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=89 link "Books" within="Toggle navigation" href="/admin/bookshop/book/" current
        ref=90 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Change book"
        heading "The Last Man"
        ref=91 link "History" href="/admin/bookshop/book/3/history/?_changelist_filters=q%3Dlast%2Bman"
        ref=92 textbox "Title:" value="The Last Man" required
        ref=93 combobox "Author:" value="Percy Shelley"
        ref=94 link "Change selected author" href="/admin/bookshop/author/3/change/?_to_field=id&_popup=1"
        ref=95 link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
        ref=96 link "View selected author" href="/admin/bookshop/author/3/change/?_to_field=id"
        ref=97 combobox "Binding:" value="Hardback" options=["---------", "Hardback", "Paperback"] required
        ref=98 textbox "Published:" value="1826-01-10" required
        ref=99 link "Today"
        text "|"
        ref=100 link "Choose a Date"
        ref=101 button "Save"
        ref=102 button "Save and add another"
        ref=103 button "Save and continue editing"
        ref=104 link "Delete" href="/admin/bookshop/book/3/delete/?_changelist_filters=q%3Dlast%2Bman"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - select_combobox: {selector: ref=93, value: Mary Shelley, search: Shelley}
  - click: {selector: ref=100}
  - observe: {}
  usage: [2248, 30, 0]
- saw:
  - ok select_combobox: {target: 'combobox "Author:"', value: Mary Shelley}
  - ok click:
      target: link "Choose a Date"
      appeared:
      - <
      - '>'
      - January 1826
      - S | M | T | W | T | F | S
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      - '10'
      - '11'
      - '12'
      - '13'
      - '14'
      - '15'
      - '16'
      - '17'
      - '18'
      - '19'
      - '20'
      - '21'
      - '22'
      - '23'
      - '24'
      - '25'
      - '26'
      - '27'
      - '28'
      - '29'
      - '30'
      - '31'
      - Yesterday
      - '|'
      - Today
      - Tomorrow
      - Cancel
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman
        title="The Last Man | Change book | Django site admin"
        ref=71 link "Django administration" href="/admin/"
        text "Welcome, librarian."
        ref=72 link "View site" href="/"
        text "/"
        ref=73 link "Change password" href="/admin/password_change/"
        text "/"
        ref=74 button "Log out"
        ref=75 button "Toggle theme (current theme: auto)"
        ref=76 link "Home" href="/admin/"
        text "›"
        ref=77 link "Bookshop" within="Breadcrumbs" href="/admin/bookshop/"
        text "›"
        ref=78 link "Books" within="Breadcrumbs" href="/admin/bookshop/book/"
        text "› The Last Man"
        ref=79 button "Toggle navigation"
        ref=80 searchbox "Filter navigation items" placeholder="Start typing to filter…"
        ref=81 link "Authentication and Authorization" href="/admin/auth/"
        ref=82 link "Groups" href="/admin/auth/group/"
        ref=83 link "Add" within="Groups" href="/admin/auth/group/add/"
        ref=84 link "Users" href="/admin/auth/user/"
        ref=85 link "Add" within="Users" href="/admin/auth/user/add/"
        ref=86 link "Bookshop" within="Toggle navigation" href="/admin/bookshop/"
        ref=87 link "Authors" href="/admin/bookshop/author/"
        ref=88 link "Add" within="Authors" href="/admin/bookshop/author/add/"
        ref=89 link "Books" within="Toggle navigation" href="/admin/bookshop/book/" current
        ref=90 link "Add" within="Books" href="/admin/bookshop/book/add/"
        heading "Change book"
        heading "The Last Man"
        ref=91 link "History" href="/admin/bookshop/book/3/history/?_changelist_filters=q%3Dlast%2Bman"
        ref=92 textbox "Title:" value="The Last Man" required
        ref=93 combobox "Author:" value="Mary Shelley"
        ref=94 link "Change selected author" href="/admin/bookshop/author/2/change/?_to_field=id&_popup=1"
        ref=95 link "Add another author" href="/admin/bookshop/author/add/?_to_field=id&_popup=1"
        ref=96 link "View selected author" href="/admin/bookshop/author/2/change/?_to_field=id"
        ref=97 combobox "Binding:" value="Hardback" options=["---------", "Hardback", "Paperback"] required
        ref=98 textbox "Published:" value="1826-01-10" required
        ref=99 link "Today" within="The Last Man"
        text "|"
        ref=100 link "Choose a Date"
        ref=101 button "Save"
        ref=102 button "Save and add another"
        ref=103 button "Save and continue editing"
        ref=104 link "Delete" href="/admin/bookshop/book/3/delete/?_changelist_filters=q%3Dlast%2Bman"
        ref=105 link "<"
        ref=106 link ">"
        text "January 1826"
        text "S | M | T | W | T | F | S"
        ref=107 link "1"
        ref=108 link "2"
        ref=109 link "3"
        ref=110 link "4"
        ref=111 link "5"
        ref=112 link "6"
        ref=113 link "7"
        ref=114 link "8"
        ref=115 link "9"
        ref=116 link "10"
        ref=117 link "11"
        ref=118 link "12"
        ref=119 link "13"
        ref=120 link "14"
        ref=121 link "15"
        ref=122 link "16"
        ref=123 link "17"
        ref=124 link "18"
        ref=125 link "19"
        ref=126 link "20"
        ref=127 link "21"
        ref=128 link "22"
        ref=129 link "23"
        ref=130 link "24"
        ref=131 link "25"
        ref=132 link "26"
        ref=133 link "27"
        ref=134 link "28"
        ref=135 link "29"
        ref=136 link "30"
        ref=137 link "31"
        ref=138 link "Yesterday"
        text "|"
        ref=139 link "Today" within="Yesterday"
        text "|"
        ref=140 link "Tomorrow"
        ref=141 link "Cancel"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=129}
  - click: {selector: ref=101}
  usage: [2722, 16, 0]
- saw:
  - ok click: {target: link "23"}
  - ok click:
      target: button "Save"
      url: http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man
      appeared:
      - › Books
      - The book “
      - ” was changed successfully.
      - Select book to change
      - Search
      - 1 result (
      - )
      - 0 of 1 selected
      - Mary Shelley | Jan. 23, 1826
      - 1 book
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [2826, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /admin/login/?next=/admin/bookshop/book/ → 302 csrfmiddlewaretoken="<token>" next="/admin/bookshop/book/" password="placeholder_password" username="librarian"
      - POST /admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman → 302 _save="Save" author="2" binding="hard" csrfmiddlewaretoken="<token>" published="1826-01-23" title="The Last Man"
      page: |-
        url=http://127.0.0.1:<<port1>>/admin/bookshop/book/?q=last+man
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
        link "The Last Man" within="The book “" href="/admin/bookshop/book/3/change/"
        text "” was changed successfully."
        heading "Select book to change"
        link "Add book" href="/admin/bookshop/book/add/?_changelist_filters=q%3Dlast%2Bman"
        img "Search"
        textbox "Search" value="last man"
        button "Search"
        text "1 result ("
        link "3 total" href="/admin/bookshop/book/"
        text ")"
        combobox "Action:" value="---------" options=["---------", "Delete selected books"] required
        button "Go"
        text "0 of 1 selected"
        checkbox "Select all objects on this page for an action"
        link "Title" href="/admin/bookshop/book/?o=1&q=last+man"
        link "Author" href="/admin/bookshop/book/?o=2&q=last+man"
        link "Published" href="/admin/bookshop/book/?o=3&q=last+man"
        checkbox "Select this object for an action - The Last Man"
        link "The Last Man" within="Select book to change" href="/admin/bookshop/book/3/change/?_changelist_filters=q%3Dlast%2Bman"
        text "Mary Shelley | Jan. 23, 1826"
        text "1 book"
  probes:
    identity: [new]
turn_count: 7
