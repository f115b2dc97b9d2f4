const MAILBOXES = { Review: ["legal@example.com", "finance@example.com"], Directors: "directors@example.com" };

function setDeadline() {
  session.setTimer("deadline", Order.neededBy, { keep: true });
}

function manager() {
  return session.getUserProperty(Context_RuntimeInformation.enactingUser, "manager");
}

function askManager() {
  const user = manager();
  // So that they can still read the order after their vote.
  session.grantRole("Role1", user);
  session.ask({
    any: [{ user }],
    message: {
      subject: `Please approve ${Order.number}`,
      text: `${Order.total.toFixed(2)} to ${Order.supplier}. Reply with "Approve" or "Reject".`,
    },
  });
}

function remind() {
  session.sendMessage({ to: MAILBOXES[session.stateFrom] ?? manager(), subject: `${Order.number} is still waiting` });
}
