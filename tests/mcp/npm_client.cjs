// Calls tools with npm's client, which checks each result against the tool's schema, and prints what it got.
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");

async function main({ url, token, command, args, calls }) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    url
      ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { Authorization: `Bearer ${token}` } } })
      : new StdioClientTransport({ command, args, env: process.env }),
  );
  const { tools } = await client.listTools();
  const results = [];
  for (const [name, input] of calls) results.push(await client.callTool({ name, arguments: input }));
  await client.close();
  console.log(JSON.stringify({ tools: tools.map((tool) => tool.name), results }));
}

main(JSON.parse(process.argv[2]));
