import { notifications } from '@mantine/notifications';

const closeButtonProps = { 'aria-label': 'Dismiss' };

export const notify = (message: string) => notifications.show({ message, color: 'green', closeButtonProps });

export const notifyFailure = (error: Error, title = 'That did not work') =>
  notifications.show({ title, message: error.message, color: 'red', autoClose: false, closeButtonProps });
