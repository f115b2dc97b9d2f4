// Both are looked up each time, so that a replay with another limit finds either in the history.
function superiors() {
  const lookUp = (name) => session.getUserProperty(Context_RuntimeInformation.enactingUser, name);
  return { manager: lookUp("manager"), director: lookUp("director") };
}

function request() {
  return {
    subject: `${session.event === "OnExpiry" ? "Reminder: please" : "Please"} approve "${Claim.title}"`,
    text: `${Claim.amount.toFixed(2)} is claimed. Reply with "Approve" or "Reject".`,
  };
}

function askDirector() {
  session.ask({ any: [{ user: superiors().director }, "Director"], message: request() });
}

function askManager() {
  session.ask({ any: [{ user: superiors().manager }, "Manager", "Director"], message: request() });
}
