// Every cell of the table sees the names that are declared here.

function remindManager() {
  session.sendMessage({
    to: "manager@example.com",
    subject: `${Context_RuntimeInformation.enactingUser} is waiting for ${Request.days} days of leave`,
  });
}
