// A job board. React, dayjs and Ant Design's components are globals: see prepare.py.
/* global App, Button, Cascader, DatePicker, Dropdown, Form, Input, Modal, PLANTED, Progress, React, Select,
   Slider, Switch, Table, Tabs, Upload, createRoot, dayjs */
const FIRST = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"];
const LAST = ["Brook", "Cole", "Dunn", "Eames", "Frost", "Gold", "Hale", "Ives", "Jude", "Kerr"];
const PEOPLE = LAST.flatMap(last => FIRST.map(first => `${first} ${last}`)).map((label, i) => ({value: i + 1, label}));
const KINDS = ["Repair", "Service", "Survey", "Other"].map(label => ({value: label.toLowerCase(), label}));
const TAGS = ["Indoor", "Outdoor", "Ladder"].map(label => ({value: label, label}));
const PLACES = [
  {value: "no", label: "Norway", children: [{value: "osl", label: "Oslo"}, {value: "bgo", label: "Bergen"}]},
  {value: "pt", label: "Portugal", children: [{value: "opo", label: "Porto"}]},
];
const JOBS = [
  ["Fix pump", 3], ["Paint gate", 8], ["Oil hinge", 1], ["Swap fuse", 2], ["Clear drain", 5], ["Mend roof", 13], ["Test alarm", 4],
].map(([title, hours], i) => ({key: i + 1, title, hours}));

const post = (path, body) => fetch(path, {method: "POST", headers: {"content-type": "application/json"}, body: JSON.stringify(body)});
if (PLANTED === "console") console.error("Price feed failed");

function NewJob() {
  const {message} = App.useApp();
  async function save(job) {
    await post("/api/jobs", {job: {...job, who: job.who + (PLANTED === "value"), due: job.due.format("YYYY-MM-DD")}});
    message.success("Job saved");
  }
  return (
    <Form layout="vertical" onFinish={save} initialValues={{hours: 1, due: dayjs("2031-03-01")}}>
      <Form.Item name="title" label="Title" rules={[{required: true}]}><Input/></Form.Item>
      <Form.Item name="who" label="Assignee"><Select showSearch={{optionFilterProp: "label"}} options={PEOPLE}/></Form.Item>
      <Form.Item name="kind" label="Kind"><Select options={KINDS}/></Form.Item>
      <Form.Item name="tags" label="Tags"><Select mode="multiple" options={TAGS}/></Form.Item>
      <Form.Item name="place" label="Place"><Cascader options={PLACES}/></Form.Item>
      <Form.Item name="due" label="Due"><DatePicker/></Form.Item>
      <Form.Item name="hours" label="Hours"><Slider max={20}/></Form.Item>
      <Form.Item name="urgent" label="Urgent"><Switch/></Form.Item>
      <Upload action="/api/upload"><Button>Attach</Button></Upload>
      <Button type="primary" htmlType="submit">Save</Button>
    </Form>
  );
}

function Jobs() {
  const [rows, setRows] = React.useState(JOBS);
  const [row, setRow] = React.useState();
  const [asking, setAsking] = React.useState(false);
  const [selected, setSelected] = React.useState([]);
  const menu = {items: [{key: "d", label: "Delete job"}, {key: "c", label: "Duplicate job"}], onClick: () => setAsking(true)};
  const columns = [
    {title: "Title", dataIndex: "title"},
    {title: "Hours", dataIndex: "hours", sorter: (a, b) => a.hours - b.hours, render: hours => PLANTED === "grid" ? hours * 10 : hours},
  ];
  function exportSelected() {
    const content = PLANTED === "download" ? "oops" : JSON.stringify(rows.filter(job => selected.includes(job.key)));
    Object.assign(document.createElement("a"), {download: "jobs.json", href: URL.createObjectURL(new Blob([content]))}).click();
  }
  async function remove() {
    await post("/api/delete", {id: row.key});
    setRows(rows.filter(job => job !== row));
    setAsking(false);
  }
  return (
    <>
      <Dropdown trigger={["contextMenu"]} menu={menu}>
        <div>
          <Table dataSource={rows} columns={columns} pagination={{pageSize: 5}} rowSelection={{onChange: setSelected}}
                 onRow={job => ({onContextMenu: () => setRow(job)})}/>
        </div>
      </Dropdown>
      <Progress percent={rows.length * (PLANTED === "chart" ? 5 : 10)} showInfo={false}/>
      <Button onClick={exportSelected}>Export</Button>
      <Modal title="Delete the job?" open={asking} onCancel={() => setAsking(false)} onOk={remove}>{row?.title}</Modal>
    </>
  );
}

createRoot(document.getElementById("root")).render(
  <App>
    <div style={{maxWidth: PLANTED === "layout" ? 260 : 800}}>
      <h1>Job board</h1>
      <Tabs items={[{key: "new", label: "New job", children: <NewJob/>}, {key: "jobs", label: "Jobs", children: <Jobs/>}]}/>
    </div>
  </App>
);
